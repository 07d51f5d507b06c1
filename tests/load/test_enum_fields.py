"""Attributes whose values come from the database."""

import json
import runpy

import pytest

from enum_files import FOUR_MEMBERS, LANGUAGES, as_text, config
from support import DATABASE, write

A2, A3, _310P, A5 = FOUR_MEMBERS
OTHER = {"name": "OTHER", "value": 9, "default": True}


@pytest.fixture
def generate(cli, here):
    def call(fields, members, subset=None, **more):
        document = json.loads(config(members, **more)) | (subset or {})
        document["enums"][0]["fields"] = fields
        write(here / "ascend-soc.yaml", json.dumps(document, indent=1))
        return cli("generate")

    return call


@pytest.mark.parametrize("folder", ["out", "full"])
def test_every_language_has_them(folder, generate, here):
    fields = ["l1_bytes", "bf16", "arch", "family", "default_soc"]
    own = dict(zip(fields, [0, False, 0, "", "none"], strict=True))
    members = [A2, _310P | {"attributes": {"l1_bytes": 7}}, OTHER | {"attributes": own}]
    assert generate(fields, members, {"fields": ["ai_cores"]}).status == 0
    expected = [
        as_text(0, [512 * 1024, True, 2201, "Ascend910B", "Ascend910B1"]),
        as_text(2, [7, False, 2002, "Ascend310P", "Ascend310P3"]),
        as_text(9, own.values()),
    ]
    questions = [("910b3", None), ("310p", None), ("a5", None)]
    for ask in LANGUAGES:
        assert ask(here / folder, questions, members[::-1]) == expected, ask


def test_each_field_can_be_an_attribute(generate):
    [record] = (it for it in DATABASE["socs"] if it["soc"] == "Ascend950PR_9599")
    fields = [it["name"] for it in DATABASE["fields"] if record[it["name"]] is not None]
    member = {"name": "M", "value": 0, "socs": ["Ascend950PR_9599"]}
    assert generate(fields, [member]).status == 0


@pytest.mark.parametrize(
    "field, members, words",
    [
        ("ub_bytes", [A2, OTHER], "member OTHER has no value for ub_bytes: it is the default"),
        ("ub_bytes", [A2 | {"default": True}], "member A2 has no value for ub_bytes: it is the default"),
        ("ai_cores", [A2], "member A2 has no value for ai_cores: the SoCs of family Ascend910B differ"),
        ("memory_bytes", [_310P], "it is unknown for family Ascend310P"),
        ("ub_bytes", [A2, {"name": "B", "same_value_as": "A2", "families": ["Ascend950"]}], "family Ascend910B has 192 KiB and family Ascend950 has 248 KiB"),
        ("ub_bytes", [{"name": "M", "value": 0}], "it stands for no family and no SoC"),
        ("ub_bytes", [A2 | {"attributes": {"ub_bytes": "192 KB"}}], "ub_bytes: '192 KB' is not valid: write a number of bytes"),
        ("bf16", [A2 | {"attributes": {"bf16": "192 KiB"}}], "bf16: expected true or false"),
        ("ub_size", [A2], "unknown field 'ub_size'; did you mean 'ub_bytes'?"),
    ],
)  # fmt: skip
def test_a_member_with_no_one_value(field, members, words, generate):
    status, _, err = generate([field], members)
    assert status == 2 and err.startswith("ascend-soc.yaml:") and words in err


def test_a_stated_size_may_have_a_unit(generate, here):
    members = [A2 | {"attributes": {"l2_bytes": "96 MiB"}}, _310P]
    assert generate(["l2_bytes"], members).status == 0
    enum = runpy.run_path(str(here / "out/d.py"))["DeviceType"]
    assert [it.l2_bytes for it in enum] == [96 * 2**20, 16 * 2**20]


def test_a_users_soc_that_differs_from_its_member(generate, here):
    write(
        here / "lab.yaml",
        "family: Ascend950\nsocs: [{name: Lab1, id: 9000, ub_bytes: 1 MiB}]",
    )
    status, _, err = generate(["ub_bytes"], [A5], specs=["lab.yaml"])
    assert (
        status == 0
        and "ub_bytes of member A5 is 248 KiB, but SoC Lab1 has 1 MiB" in err
    )


@pytest.mark.parametrize(
    "start, member, words",
    [
        ("families: [Ascend910B]", A3, "`families` leaves family Ascend910_93 out, so it never gives A3"),
        ("fields: [ub_bytes]", A3, "enum files ignore this; for attributes from the database"),
        ("", A3 | {"attributes": {"ub": "192 KiB"}}, "ub: 192 KiB stays text"),
    ],
)  # fmt: skip
def test_what_does_not_do_what_it_seems_to_gets_a_remark(
    start, member, words, cli, here
):
    enums = f"enums: [{{name: E, members: [{member}]}}]"
    write(
        here / "ascend-soc.yaml",
        f"{start}\n{enums}\noutputs: [{{target: go, path: a.go, only: E}}]",
    )
    status, _, err = cli("generate")
    assert status == 0 and words in err and err.count("\n") == 1
