import sys

sys.path.insert(0, "out")
import names_only
from soc_table import *

for text in ["910b3", "A2G4-1", "310p3vir02", "third", "s61", "Atlas 850", "lab92", "310B4", "910b", "x"]:
    try:
        spec = resolve(text)
        print(text, spec.as_dict(), DeviceType.of(spec), Slice.of(spec), CannName.of(spec), is_slice(text))
    except (UnknownNameError, AmbiguousNameError, UnsupportedNameError) as error:
        print(text, type(error).__name__)
print(from_torch_npu_code(299).soc, Family.Lab9.socs[0].value, Arch.DAV_5162, names_only.resolve("a3").family)
found = detect(["SOC_VERSION"], timeout=5)
print(found.spec.soc, found.source, found.name, found.virtual, SOURCES)
print(detect_from("NPU Name : 9361\nChip Name : Ascend910").spec.ai_cores)
