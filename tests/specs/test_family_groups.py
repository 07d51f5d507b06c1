"""Names and codes that stand for several families."""

import json
import runpy

import pytest

import enum_files
import languages
import machines
from ascend_soc import (
    DetectionError,
    Family,
    UnknownNameError,
    WrongHardwareError,
    detect,
    find,
    from_torch_npu_code,
    require_hardware,
    resolve,
)
from support import DATABASE, GENERATED, replace, write

BOTH = (Family.Ascend960DT, Family.Ascend960PR)


@pytest.mark.parametrize(
    "look_up, what, families",
    [
        (resolve, "A6", BOTH),
        (resolve, "昇腾 960", BOTH),
        (resolve, "Z7", ()),
        (from_torch_npu_code, 270, BOTH),
        (from_torch_npu_code, 271, ()),
    ],
)
def test_the_error_has_the_families(look_up, what, families):
    with pytest.raises(UnknownNameError) as raised:
        look_up(what)
    assert raised.value.families == families
    assert ("Ascend960DT and Ascend960PR" in str(raised.value)) == bool(families)


def test_elsewhere_they_stay_unknown(monkeypatch, tmp_path):
    assert find("A6", "family") is None
    monkeypatch.setenv("SOC_VERSION", "ascend960")
    with pytest.raises(DetectionError, match="several families"):
        detect()
    outputs = languages.Outputs.of_repository()
    for ask in languages.LANGUAGES:
        assert ask(outputs, [("A6", "family")], tmp_path) == ["unknown"]


def test_a_check_of_the_hardware_and_a_list_take_both(cli, bin_folder):
    for family in BOTH:
        machines.install(bin_folder, {"info -m": machines.before_a3(family)})
        assert require_hardware("A6").spec.family is family
        assert cli("detect", "--expect", "ascend960").status == 0
    machines.install(bin_folder, {"info -m": machines.A2_TABLE})
    with pytest.raises(WrongHardwareError, match="Ascend960DT or Ascend960PR"):
        require_hardware("A6")
    listed = json.loads(cli("list", "--family", "A6", "--json").out)
    assert [it["soc"] for it in listed] == [*BOTH[0].socs, *BOTH[1].socs]


@pytest.mark.parametrize(
    "first, second, value",
    [(BOTH, [], 1), (BOTH[:1], BOTH[1:], 0), (BOTH[:1], [], 0)],
)
def test_an_enum_file_gives_the_member_that_has_both(first, second, value, cli, here):
    members = [
        {"name": "OTHER", "value": 0, "default": True},
        {"name": "A6", "value": 1, "families": first},
        {"name": "PR", "value": 2, "families": second},
    ]
    write(here / "ascend-soc.yaml", enum_files.config(members))
    assert cli("generate").status == 0
    questions = [("a6", None), ("ascend960", "soc"), ("Ascend960", "chip")]
    for ask in enum_files.LANGUAGES if value else [enum_files.ask_python]:
        assert ask(here / "out", questions, members) == [[str(value)]] * 3
    enum = runpy.run_path("out/d.py")["DeviceType"]
    assert enum.from_torch_npu_code(270).value == value
    for file in ("d.hpp", "d.go"):
        assert ("case 270:" in (here / "out" / file).read_text()) == bool(value)


def test_what_a_user_declared_wins(cli, here):
    soc = "{name: Ascend960DT_966B7, torch_npu_code: 270}"
    write(here / "lab.yaml", f"family: Ascend960DT\naliases: [A6]\nsocs: [{soc}]")
    write(here / "a.j2", "{{ family_groups[0].names | json }}")
    outputs = "[{target: python, path: a.py}, {template: a.j2, path: a}]"
    write(here / "ascend-soc.yaml", f"specs: [lab.yaml]\noutputs: {outputs}")
    status, _, err = cli("generate")
    assert status == 0 and err.count("stands for several families. Yours is used") == 2
    module = runpy.run_path("a.py")
    assert module["resolve"]("A6").family == "Ascend960DT"
    assert module["from_torch_npu_code"](270).soc == "Ascend960DT_966B7"
    assert (
        here / "a"
    ).read_text() == '["Ascend960", "Ascend910_96", "Ascend910_9691", "Ascend910_9699"]'


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("[A6,", "[A5,", "the name 'a5' already belongs to family Ascend950"),
        ("[270]", "[260]", "torch_npu code 260 already belongs to family Ascend950"),
        (", Ascend960PR]", "]", "a group has several families"),
        (", Ascend960PR]", ", Ascend960P]", "unknown family 'Ascend960P'"),
    ],
)
def test_a_fault_in_a_group(old, new, words, cli, clone):
    line = replace(clone / "specs/naming.yaml", old, new)
    status, _, err = cli("validate")
    assert status == 2 and err.startswith(f"specs/naming.yaml:{line}:") and words in err


def test_the_json_has_them_and_diff_guards_them(cli, here):
    [group] = (it for it in DATABASE["family_groups"] if "A6" in it["names"])
    assert (group["keys"], group["torch_npu_codes"]) == (
        ["a6", "960", "91096", "9109691", "9109699"],
        [270],
    )
    assert DATABASE["sources"][group["sources"][0]]["commit"] == "0.35.0rc1"
    without = write(here / "a.json", json.dumps(DATABASE | {"family_groups": []}))
    out = cli("diff", GENERATED / "json/ascend_soc.json", without).out
    assert "BREAKING: removed torch_npu code 270" in out and "spelling 'a6'" in out
