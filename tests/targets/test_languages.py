"""Every language gives the JSON's records, and the same answer to any name."""

import json
import random

import pytest

from languages import (
    LANGUAGES,
    OTHER_VERSIONS,
    PROGRAMS,
    Outputs,
    ask_python,
    identities,
    mutated,
)
from support import DATA, DATABASE

OUTPUTS = Outputs.of_repository()
RECORDS = DATABASE["families"] + DATABASE["socs"]
SPELLINGS = [
    (name, (record["soc"] or "", record["family"]))
    for record in RECORDS
    for group in ("former_names", "aliases", "products")
    for name in record.get(group, [])
]
every_program = pytest.mark.parametrize(
    "ask, program",
    [
        pytest.param(ask, it, marks=[pytest.mark.slow] * (it in OTHER_VERSIONS))
        for ask, it in PROGRAMS
    ],
)


@every_program
def test_every_field_of_every_record_equals_the_json(ask, program, tmp_path):
    questions, records = OUTPUTS.records()
    assert len(records) == len(DATABASE["socs"] + DATABASE["families"])
    assert ask(OUTPUTS, questions, tmp_path, program) == records


@every_program
def test_labelled_names_and_every_spelling_resolve(ask, program, tmp_path):
    labelled = json.loads((DATA / "names.json").read_bytes())
    cases = [
        (it["text"], it["kind"], it.get("error") or (it["soc"] or "", it["family"]))
        for it in labelled
    ]
    cases += [(name, None, identity) for name, identity in SPELLINGS]
    cases += [
        ("Ascend310", "family", ("", "Ascend310")),
        ("Ascend310", "chip", ("Ascend310", "Ascend310")),
        ("910Bvir02", None, "ambiguous"),
        ("910B3virtual", None, "unknown"),
        ("910vir08", None, ("", "Ascend910")),
        ("Ascend NPU 910B3", None, ("Ascend910B3", "Ascend910B")),
        ("Ascend NPU", None, "unknown"),
        ("昇腾华为910B3", None, "unknown"),
        ("Huawei Huawei 910B3", None, "unknown"),
        ("500", None, "unknown"),
        ("910B3" + " " * 507, None, ("Ascend910B3", "Ascend910B")),
        ("910B3" + " " * 508, None, "unknown"),
        ("昇腾910B3" + " " * 505, None, ("Ascend910B3", "Ascend910B")),
        ("昇腾910B3" + " " * 506, None, "unknown"),
        ("910B#", None, "unknown"),
        ("910_93??", None, "unknown"),
        ("vir02", None, "unknown"),
        ("\u212airinX90", None, "unknown"),  # Unicode folds this Kelvin sign to k
        ("910B\u0663", None, "unknown"),  # and calls this a digit
        ("Ascend960PR_969A1Z", None, ("", "Ascend960PR")),
    ]
    answers = ask(OUTPUTS, [case[:2] for case in cases], tmp_path, program)
    assert identities(answers) == [case[2] for case in cases]


@pytest.fixture(scope="module")
def mutated_names(tmp_path_factory):
    """The questions, and Python's answers."""
    generator = random.Random(910)
    names = [it["soc"] or it["family"] for it in RECORDS] + [it[0] for it in SPELLINGS]
    questions = [
        (mutated(generator.choice(names), generator), generator.choice(kinds))
        for kinds in [[None, "soc", "family", "chip"]] * 600
    ]
    return questions, ask_python(OUTPUTS, questions, tmp_path_factory.mktemp("names"))


@pytest.mark.parametrize("ask, program", PROGRAMS[1:])
def test_languages_agree_on_mutated_names(ask, program, mutated_names, tmp_path):
    questions, expected = mutated_names
    assert 100 < expected.count("unknown") < 500
    assert ask(OUTPUTS, questions, tmp_path, program) == expected
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("ask", LANGUAGES)
def test_a_new_part_gets_its_family_record_and_no_sibling_figures(ask, tmp_path):
    questions = [("Ascend910_9399", None), ("Ascend910_93", None)]
    new, family = ask(OUTPUTS, questions, tmp_path)
    assert new == family
    assert (new["ub_bytes"], new["ai_cores"], new["since_cann"]) == ("196608", "", "")
