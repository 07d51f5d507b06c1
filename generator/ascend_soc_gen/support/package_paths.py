"""Where the inputs and the generated files that ship with the package are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel holds the repository's folders under data/, in the same shape.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
SPECS = ROOT / "specs"
TEMPLATES = ROOT / "templates"
RUNTIME = ROOT / "runtime"
# In a language's folder of templates.
FULL_FILE_TEMPLATE = "parts/target.j2"
ENUM_FILE_TEMPLATE = "parts/enum_file.j2"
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


def is_language(folder: Path) -> bool:
    """Whether a folder of templates can write a self-contained file."""
    templates = (FULL_FILE_TEMPLATE, ENUM_FILE_TEMPLATE)
    return any((folder / template).exists() for template in templates)
