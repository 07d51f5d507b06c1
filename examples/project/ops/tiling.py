"""Calls each family's library in a build folder: python tiling.py build"""

import ctypes
import sys
from pathlib import Path

from ascend_soc import Soc

for path in sorted(Path(sys.argv[1]).resolve().glob("libtiling_*.so")):
    library = ctypes.CDLL(str(path))
    library.rows_per_core.argtypes = [ctypes.c_uint32, ctypes.c_int64]
    library.rows_per_core.restype = ctypes.c_int64

    soc = Soc.from_id(library.default_soc_id())
    print(f"{path.name}: {soc} takes {library.rows_per_core(soc.id, 960)} rows a core")
