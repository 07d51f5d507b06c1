"""Hand-written code ships as it was written."""

import re
import runpy
import shutil

import pytest

from support import ASCEND_SOC, GENERATED, ROOT, replace, run, write

RUNTIME = ROOT / "runtime"
FILES = sorted(
    path.relative_to(RUNTIME)
    for path in RUNTIME.rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
)
JINJA_SIGNS = "{{1,4}} ${#name} {% if %}"


@pytest.mark.parametrize(
    "name", [it for it in FILES if "parts" not in it.parts], ids=str
)
def test_a_copy_equals_its_source_line_for_line(name):
    source, copy = ((it / name).read_bytes() for it in (RUNTIME, GENERATED))
    if name.name != "LICENSE":
        assert b"enerated by ascend-soc from" in copy.splitlines()[0]
        source, copy = source.splitlines(True)[2:], copy.splitlines(True)[2:]
    assert copy == source


@pytest.mark.parametrize("name", [it for it in FILES if "parts" in it.parts], ids=str)
def test_a_part_stands_whole_in_a_generated_file(name):
    outputs = (it for it in (GENERATED / name.parts[0]).rglob("*") if it.is_file())
    assert any((RUNTIME / name).read_bytes() in it.read_bytes() for it in outputs)


def test_templates_holds_only_what_needs_jinja():
    for path in filter(lambda it: it.is_file(), (ROOT / "templates").rglob("*")):
        text = path.read_text().replace("{{ head }}", "")
        assert path.suffix == ".j2" and re.search(r"\{\{ |\{% ", text), path


def test_jinja_sees_the_templates_and_never_the_runtime(cli, here):
    write(here / "code/a.py", JINJA_SIGNS)
    write(here / "code/parts/b.sh", JINJA_SIGNS + "\n")
    write(here / "forms/b.sh.j2", '{{ runtime("parts/b.sh") }}\n')
    write(here / "forms/plain.txt", "{{ 1 + 1 }}")
    output = "{templates: forms, runtime: code, path: out}"
    config = write(here / "ascend-soc.yaml", f"outputs: [{output}]")
    assert cli("generate").is_clean
    written = {it.name: it.read_text() for it in (here / "out").iterdir()}
    assert written == {
        "a.py": JINJA_SIGNS,
        "b.sh": JINJA_SIGNS + "\n",
        "plain.txt": "2",
    }

    replace(here / "forms/b.sh.j2", "parts/b.sh", "../ascend-soc.yaml")
    assert cli("generate").err.startswith("forms/b.sh.j2:1: ")
    replace(config, "path: out", "path: code")
    assert "is one of the generator's inputs" in cli("generate").err
    replace(config, "templates: forms", "template: forms/plain.txt")
    assert "`runtime` goes only with `templates`" in cli("generate").err


@pytest.mark.parametrize("only", [", only: E", ""])
def test_joined_modules_bring_their_imports(only, clone):
    shutil.copytree(ROOT / "generator", clone / "generator")
    package = clone / "runtime/python/ascend_soc"
    replace(package / "_key.py", "How a name", 'How a "name"')
    replace(
        package / "_npu_smi.py", "import time\n", "import time\nfrom math import inf\n"
    )
    replace(package / "_npu_smi.py", "2**18", "min(2**18, inf)")
    enums = "enums: [{name: E, members: [{name: A, value: 1, families: [Ascend910B]}]}]"
    write(
        clone / "ascend-soc.yaml",
        f"{enums}\noutputs: [{{target: python, path: a.py{only}}}]",
    )
    options = {"env": {"PYTHONPATH": clone / "generator"}, "check": False}
    assert run(*ASCEND_SOC, "generate", **options).returncode == 0
    assert runpy.run_path("a.py")["_MOST_OUTPUT_BYTES"] == 2**18

    replace(package / "_npu_smi.py", "from math", "from ._files")
    assert (
        "inf is from the module _files"
        in run(*ASCEND_SOC, "generate", **options).stderr
    )
