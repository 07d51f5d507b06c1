"""Runs every code block of the manual, each page in order in a copy of the repository.

python, sh: must succeed. console: must print what is shown, with `...` for anything.
A block that starts with a comment holding a path is that file: it is written, or
appended to where the path is followed by "(append)". A text block is a picture.
"""

import doctest
import re
import shutil

import pytest

import installs
import machines
from support import ROOT, run, tool, write

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
DESCRIPTIONS = [ROOT / "PYPI.md", ROOT / "generated/python/README.md"]
PAGES += [*DESCRIPTIONS, ROOT / "benchmarks/README.md", ROOT / "CONTRIBUTING.md"]
PAGES += [ROOT / "examples/project/README.md"]
BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
FILE = re.compile(r"(?:#|//|\{#) ([\w./-]+\.\w+)( \(append\))?(?: #\})?\n")
# CI runs the make targets; here they are only parsed.
PRELUDE = 'make() { command make --dry-run "$@" >/dev/null; }\n'


def shell(script, **options):
    return run("bash", "-ec", PRELUDE + script, **options)


@pytest.fixture
def stand_in_machine(bin_folder, tmp_path, monkeypatch):
    """Two Ascend910B3 chips, and a CANN with the kernels of another family."""
    rows = ["4,0,0,Ascend 910B3", "5,0,1,Ascend 910B3"]
    chips = [(card, "910B3", "0", "0 / 0     3000 / 65536") for card in (4, 5)]
    answers = {
        "info -m": machines.mapping(machines.OLD_COLUMNS, *rows),
        "info": machines.info("", machines.BOTH_MEMORIES, *chips),
    }
    machines.install(bin_folder, answers)
    cann = installs.cann(tmp_path, "8.5.0", units=["ascend310p"])
    monkeypatch.setenv("ASCEND_HOME_PATH", str(cann))


@pytest.mark.parametrize(
    "page", [it for it in PAGES if BLOCK.search(it.read_text())], ids=lambda it: it.name
)
def test_code_blocks(page, here, request):
    if page.name in ("library.md", "generated-files.md", "doctor.md"):
        request.getfixturevalue("stand_in_machine")
        setting = {}
    else:
        setting = {"SOC_VERSION": "Ascend910_9392"}
    skipped = shutil.ignore_patterns(".*", "build", "dist", "tests", "__pycache__")
    shutil.copytree(ROOT, here, ignore=skipped, dirs_exist_ok=True)
    if "```go" in page.read_text():
        tool("go")
    for language, code in BLOCK.findall(page.read_text()):
        if file := FILE.match(code):
            before = (here / file[1]).read_text() if file[2] else ""
            write(here / file[1], before + code)
        elif language == "python":
            run("python", "-c", code, env=setting)
        elif language == "sh":
            shell(code)
        elif language == "console":
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", code):
                printed = shell(f"{{ {command}; }} 2>&1", check=False).stdout
                flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
                assert doctest.OutputChecker().check_output(
                    shown, printed, flags
                ), printed
        else:
            assert language == "text", code


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^)#:]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall("(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in (
                re.sub(r"[^\w ]", "", it).replace(" ", "-") for it in titles
            )


@pytest.mark.parametrize("page", DESCRIPTIONS, ids=lambda it: it.name)
def test_a_packages_description_is_right_on_pypi(page):
    assert f'readme = "{page.name}"' in (page.parent / "pyproject.toml").read_text()
    assert not re.search(r"\]\((?!https:)|on PyPI", page.read_text())


def test_both_readmes_have_the_same_code_but_for_its_comments():
    english, chinese = (
        [re.sub("  # .*", "", code) for _, code in BLOCK.findall(path.read_text())]
        for path in (ROOT / "README.md", ROOT / "README.zh-CN.md")
    )
    assert english == chinese != []
