"""What a project's reviewer sees of an enum file: its size, and its diffs."""

import difflib
import json
import re

import pytest

from enum_files import FILES, FOUR_MEMBERS, LANGUAGES
from support import snapshot, write

NEW_FAMILY = """\
family: Ascend123
id: 800
source: {text: a test}
aliases: [Z7]
shapes: [123XXXX]
pci_device: d8ff
socs: [{name: Ascend123_1000, id: 800, torch_npu_code: 890, source: {text: a test}}]
"""
# The names of the private functions and tables that each language defines.
DEFINED = {
    "python": r"(?m)^(?:def |class )?(_[A-Za-z_]+)\b(?: =|[:(])|^ *import (\w+)",
    "cpp": r"(?m)^ *(?:inline |constexpr )?(?:bool|size_t|char|const char\*) (\w+)[( ]",
    "go": r"(?m)^func ([a-z]\w+)",
    "cmake": r"(?m)^(?:function|macro)\((_\w+)",
    "shell": r"(?m)^(_\w+)\(\) \{",
}


def enum_config(members, detect, **more):
    outputs = [
        {"target": target, "path": f"out/{file}", "only": "DeviceType"}
        | ({} if target in ("cpp", "go") else {"detect": detect})
        for target, file in FILES.items()
    ]
    enums = [{"name": "DeviceType", "members": members}]
    return json.dumps({"enums": enums, "outputs": outputs, **more})


@pytest.mark.parametrize(
    "members, detect, name",
    [
        (FOUR_MEMBERS, True, "a2"),
        (FOUR_MEMBERS, False, "a2"),
        ([{"name": "M", "value": 0, "families": ["Ascend350"]}], False, "350_354f"),
        ([{"name": "M", "value": 0, "socs": ["Kirin9020"]}], False, "kirin9020"),
    ],
)
def test_a_file_has_nothing_that_it_does_not_use(members, detect, name, cli, here):
    write(here / "ascend-soc.yaml", enum_config(members, detect))
    assert cli("generate").is_clean
    for target, file in FILES.items():
        code = re.sub(r"(?m)^\s*(#|//) .*", "", (here / "out" / file).read_text())
        names = {it[it.lastindex] for it in re.finditer(DEFINED[target], code)}
        used = {it for it in names if len(re.findall(rf"\b{it}\b", code)) > 1}
        assert names and names - used <= {"has_value", "_310P"}, target
    python = (here / "out/d.py").read_text()
    assert not re.search(r"(?m)^_(?!LOCK).* = (\{\}|\[\])$", python)
    assert "import re" not in python
    for ask in LANGUAGES if members is not FOUR_MEMBERS else ():
        assert ask(here / "out", [(name, None), ("x", None)], members) == [["0"], None]


def test_init_leaves_detection_out_and_says_how_to_have_it(cli, here):
    cli("init")
    assert cli("generate").is_clean
    lines = (here / "soc/device_type.py").read_text().splitlines()
    assert len(lines) <= 150 and "npu-smi" not in "".join(lines[-100:])
    assert "delete `detect: false`" in (here / "ascend-soc.yaml").read_text()


def test_an_unrelated_family_changes_no_enum_file(cli, clone):
    write(clone / "ascend-soc.yaml", enum_config(FOUR_MEMBERS, False, database="specs"))
    cli("generate")
    before = snapshot(clone / "out")
    write(clone / "specs/families/ascend123.yaml", NEW_FAMILY)
    assert cli("generate").is_clean and snapshot(clone / "out") == before


def test_a_new_family_moves_no_other_record(cli, clone):
    outputs = "[{target: cpp, path: out/a, slices: true}, {target: go, path: out/b}]"
    write(clone / "ascend-soc.yaml", f"database: specs\noutputs: {outputs}")
    cli("generate")
    before = snapshot(clone / "out")
    write(clone / "specs/families/ascend123.yaml", NEW_FAMILY)
    cli("generate")
    for path, old in before.items():
        diff = difflib.unified_diff(
            old.decode().splitlines(), path.read_text().splitlines()
        )
        assert 1 < sum(line.startswith("-") for line in diff) <= 10, path
