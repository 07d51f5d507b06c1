from pathlib import Path

import ascend_soc
from ascend_soc import cann_spelling, devices_from, find
from ascend_soc.compat.platform import Platform, platform_to_arch

print(find("910b3", "soc").soc, find("x", "soc"), find(None, "chip"))
print(cann_spelling("ascend910b4_1", "soc"), cann_spelling("ascend910_9599", "soc"), cann_spelling("A2", "family"))
a3 = find("Huawei Ascend NPU 910_9392", "soc")
print(a3.image_tag, a3.ops_package, a3.kernels_package)
print(ascend_soc.slice_of("910B4vir05_1c_8g").for_containers, callable(ascend_soc.devices))
for it in devices_from(Path("mapping.in").read_text()):
    print(it.npu_id, it.chip_id, it.logic_id, it.physical_id, it.name, it.cann_name, it.spec.soc, it.slice)
    print(it.memory_bytes, it.as_dict()["family"])
found = ascend_soc.detect_from("[ERROR] RUNTIME(1,python): socVersion [Ascend910B4] does not support")
print(found.spec.soc, found.source)
print(platform_to_arch(Platform.Ascend910B3).name)
