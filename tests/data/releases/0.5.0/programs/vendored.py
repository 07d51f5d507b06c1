import os
import runpy

print(runpy.run_path("table.py")["CLOCKS"])
DeviceType = runpy.run_path("out/device.py")["DeviceType"]
os.environ["SOC_VERSION"] = "910b"
print(DeviceType.detect(kind="family"), DeviceType.detect(kind="soc"))
