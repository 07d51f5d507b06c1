import runpy

DeviceType = runpy.run_path("out/device.py")["DeviceType"]
for it in DeviceType:
    print(it.name, it.ub_bytes, it.bf16, it.arch, it.family)
print(DeviceType.detect(["npu-smi", "SOC_VERSION"]))
