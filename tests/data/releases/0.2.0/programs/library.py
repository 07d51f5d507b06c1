import ascend_soc
from ascend_soc import Soc, instructions

print(ascend_soc.slice_of("910B4vir05_1c_8g"), len(ascend_soc.slices(Soc.Ascend910B3.spec)) > 0)
print(instructions.of(Soc.Ascend910B3.spec)["vadd"])
print(ascend_soc.from_dcmi("Ascend910", "9392").soc, ascend_soc.resolve("昇腾910B4").soc)
found = ascend_soc.detect_from("NPU type: Ascend910B9")
print(found.cann_name, found.unlisted, found.error, found.slice, found.source)
print(issubclass(ascend_soc.WrongHardwareError, ascend_soc.DetectionError))
print(callable(ascend_soc.detect_hardware), callable(ascend_soc.require_hardware))
