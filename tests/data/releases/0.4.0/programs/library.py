import os
from pathlib import Path

from ascend_soc import UnknownNameError, devices_from, from_torch_npu_code, installed_cann, installed_driver, resolve

for ask, what in [(resolve, "A6"), (resolve, "ascend960"), (from_torch_npu_code, 270), (resolve, "x")]:
    try:
        ask(what)
    except UnknownNameError as error:
        print(what, sorted(it.name for it in error.families))

os.environ["ASCEND_HOME_PATH"] = "cann"
cann = installed_cann()
print(cann.home.name, cann.version, cann.is_active, cann.at_least("8.0"), cann.at_least("8.3.RC1"))
print(callable(installed_driver))
for it in devices_from(Path("info.in").read_text()):
    print(it.health, it.bus_id, it.memory_used_bytes)
