import pickle

import ascend_soc
from ascend_soc import Arch, Chip, Detection, Family, Soc, Spec
from ascend_soc.compat.npu_device import NPUDevice, get_npu_device, is_a5_device
from ascend_soc.compat.platform import Backend, KernelType, Platform

spec = ascend_soc.resolve("ascend910b4_1", kind="soc")
print(spec.soc, spec.family, spec.arch is Arch.DAV_2201, spec.memory_bytes, isinstance(spec, Spec))
print(pickle.loads(pickle.dumps(spec)) is Soc.Ascend910B4_1.spec, *Family.Ascend910B.socs)
print(ascend_soc.from_torch_npu_code(260).family, Detection(spec, "mine", "910B4vir05").virtual)
for chip in [Chip("910B3", "info", 1), *ascend_soc.parse_npu_smi("| 3 310P3 | OK | 1 2 |")]:
    print(chip.name, chip.layout, chip.npu_id, chip.chip_id)
print(get_npu_device(), is_a5_device(), NPUDevice.of(spec).value)
print(Platform.Ascend910B4_1.value, Backend.Model.value, KernelType.MIX_AIC_1_2.value)
