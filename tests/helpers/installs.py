"""Folders laid out as installations are. None was copied from a real one."""

from support import write

KERNELS = "built-in/op_impl/ai_core/tbe/kernel/config"
HEADER = "torch_npu/include/torch_npu/csrc/core/npu/NpuVariables.h"


def cann(prefix, version, units=(), socs=("Ascend910B3", "Ascend310P3")):
    """Returns its root. The toolkit's own files name every family, and prove nothing."""
    is_old = version.startswith(("8.1", "8.5.0.alpha"))
    real = prefix / (f"ascend-toolkit/{version}" if is_old else f"cann-{version}")
    info = f"innerversion=V100R001C21\ncompatible_version=[V1]\nversion={version}\n"
    write(real / "aarch64-linux/ascend_toolkit_install.info", info)
    write(real / "runtime/version.info", f"Version=7.7.0.1\nversion_dir={version}\n")
    write(real / "compiler/version.info", "Version=7.7.0.1\n")
    for soc in socs:
        write(real / f"aarch64-linux/data/platform_config/{soc}.ini", "")
    for unit in ("ascend910b", "ascend910_93", "ascend310p"):
        listing = f"built-in/op_impl/ai_core/tbe/config/{unit}/aic-{unit}-ops-info.json"
        write(real / "opp" / listing, "{}")
    write(real / "lib64/libopapi.so", "")
    for unit in units:
        kernels(real / "opp", unit, [""] if is_old else ["ops_math", "ops_nn"])
    write((real.parent if is_old else real) / "set_env.sh", "")
    if not is_old:
        (prefix / "cann").symlink_to(real)
        return prefix / "cann"
    root = prefix / "ascend-toolkit/latest"
    root.mkdir()
    for entry in real.iterdir():
        (root / entry.name).symlink_to(entry)
    return root


def kernels(opp, unit, parts):
    for part in parts:
        write(opp / KERNELS / unit / part / "binary_info_config.json", "{}")


def package(folder, name, version):
    write(folder / name / "__init__.py", "raise SystemExit('it was imported')")
    record = f"Name: {name}\nVersion: {version}\n"
    write(folder / f"{name}-{version}.dist-info/METADATA", record)


def torch_npu(folder, *members):
    package(folder, "torch_npu", "2.7.1")
    lines = ",\n".join(["UnsupportedSocVersion = -1", *members])
    write(folder / HEADER, f"// Ascend910_9363\nenum class SocVersion {{\n{lines}\n}};")


def vllm_ascend(folder, build_info, version="0.13.0"):
    package(folder, "vllm_ascend", version)
    write(folder / "vllm_ascend/_build_info.py", f"# Generated\n{build_info}\n")
