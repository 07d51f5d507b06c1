"""Small checkouts and wheels of our own, in the layouts of the vendor's sources."""

import zipfile

from support import replace, write

DEVKIT = "impl/utils/tiling/platform/platform_ascendc.cpp"
NPUIR = "bishengir/include/bishengir/Dialect/HACC/Targets/NPUTargetSpec.td"
HEADER = "torch_npu/csrc/core/npu/NpuVariables.h"
HARDWARE = "vllm_ascend/device/hardware.py"
PLATFORM = "src/platform/platform_config/cann/Ascend910_9363.ini"
VLLM_WHEEL = "vllm_ascend-{}-cp311-cp311-manylinux_2_34_aarch64.whl"
CURRENT = {
    "runtime": (PLATFORM, "[version]\nSoC_version=Ascend910_9363\nShort_SoC_version=Ascend910_93\n"),
    "devkit": (DEVKIT, 'map = {{"Ascend910B", A}, { "MC62CM12A", "x"}};'),
    "npuir": (NPUIR, 'def A : Base<"Ascend950PR_958d"> {}\ndef B : Base<"Ascend910_9599">;'),
    "hccl": ("src/a.cc", 'if (name == "Ascend910B3") {}'),
    "opbase": ("a.py", "NAMES = ['ascend950', 'Ascend910E']"),
    "torch_npu": (HEADER, "enum class SocVersion {\n UnsupportedSocVersion = -1, // Ascend999,\n Ascend910B4 = 224, Ascend910B4_1, Ascend910_95 = 260, Ascend950 = Ascend910_95,\n};"),
    "vllm_ascend": (HARDWARE, '"""Text."""\n{"910b", "ascend310p3vir01", \'ascend960\'}\n220 <= code <= 225 or code == 270\n'),
}  # fmt: skip


def checkout(folder, key, *changes):
    name, text = CURRENT[key]
    write(folder / key / name, text)
    if changes:
        replace(folder / key / name, *changes)
    return f"{key}={folder / key}"


def wheel(path, members):
    name, version = path.name.split("-")[:2]
    record = f"{name}-{version}.dist-info"
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        archive.writestr(f"{record}/METADATA", metadata)
        archive.writestr(f"{record}/WHEEL", "Wheel-Version: 1.0\n")
        for member, text in members.items():
            archive.writestr(member, text)
    return path
