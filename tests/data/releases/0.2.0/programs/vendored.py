import runpy

DeviceType = runpy.run_path("out/device.py")["DeviceType"]
for text in ["910b", "910b9", "A2G4", "lab90", "310p3"]:
    it = DeviceType.from_name(text)
    print(text, it and (it.name, it.value, it.image, it.max_batch, it.bind_irq, it.ops))
print(DeviceType.from_name("910b", kind="chip"), DeviceType.from_torch_npu_code(224))
print(DeviceType.detect())
