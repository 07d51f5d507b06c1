import runpy

DeviceType = runpy.run_path("out/device.py")["DeviceType"]
print(DeviceType.from_name("a6"), DeviceType.from_name("Ascend960"), DeviceType.from_torch_npu_code(270))
print(DeviceType.A2.l2_bytes)
