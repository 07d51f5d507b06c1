"""Where the specs, templates and generated files that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel holds the repository's folders under data/, in the same shape.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
SPECS = ROOT / "specs"
TEMPLATES = ROOT / "templates"
TARGET_TEMPLATE = "parts/target.j2"  # in a language's folder: its one-file output
STARTER_CONFIG = _PACKAGE / "starter.yaml"
CONFIG_NAME = "ascend-soc.yaml"

PATHS = {
    "include": ROOT / "generated/cpp/include",
    "compat-include": ROOT / "generated/cpp/compat",
    "cmake": ROOT / "generated/cmake",
    "go": ROOT / "generated/go",
    "html": ROOT / "generated/html/index.html",
    "shell": ROOT / "generated/shell/ascend_soc.sh",
    "json": ROOT / "generated/json/ascend_soc.json",
    "schema": ROOT / "generated/schema",
}
