"""The names of families and SoCs in a config."""

import pytest

from ascend_soc_gen.load import config
from support import write


@pytest.mark.parametrize(
    "name, family",
    [
        ("950", "Ascend950"),
        ("a3", "Ascend910_93"),
        ("910b", "Ascend910B"),
        ("Ascend910", "Ascend910"),
        ("310", "Ascend310"),
        ("ascend910_95", "Ascend950"),
        ("Atlas 300I Duo", "Ascend310P"),
    ],
)
def test_any_name_of_a_family(name, family, here):
    enum = (
        f"{{name: E, members: [{{name: A, value: 0, families: [{name}, {family}]}}]}}"
    )
    path = write(here / "ascend-soc.yaml", f"families: [{name}]\nenums: [{enum}]")
    database = config.load(path).database
    assert list(map(str, database.families)) == [family]
    assert database.enums[0].members[0].families == (family,)


def test_outputs_have_canns_spelling_of_a_soc(generate):
    member = "{name: A, value: 0, socs: [910b, A2G3, ascend910b4_1, ascend910_9599]}"
    [enum] = generate(f"enums: [{{name: E, members: [{member}]}}]\n").database["enums"]
    expected = ["Ascend910B", "Ascend910B3", "Ascend910B4-1", "Ascend950PR_9599"]
    assert enum["members"][0]["socs"] == expected


@pytest.mark.parametrize(
    "key, name, words",
    [
        ("families", "910B3", "unknown family '910B3'; it is a SoC of the family Ascend910B"),
        ("families", "Ascend910_9399", "a SoC of Ascend910_93 that is not on record"),
        ("families", "310Pvir01", "unknown family"),
        ("socs", "A3", "it is the family Ascend910_93, so list it under `families`"),
        ("socs", "Ascend910_9399", "declare it in a file under `specs`"),
        ("socs", "910B4vir05_1c_8g", "unknown SoC"),
        ("socs", "A6", "list Ascend960DT and Ascend960PR under `families`"),
    ],
)  # fmt: skip
def test_a_name_of_something_else(key, name, words, cli, here):
    member = f"{{name: A, value: 0, {key}: [{name}]}}"
    write(here / "ascend-soc.yaml", f"enums: [{{name: E, members: [{member}]}}]")
    status, _, err = cli("validate")
    assert status == 2 and err.startswith("ascend-soc.yaml:1:") and words in err


def test_a_soc_that_a_later_release_has_too(cli, here):
    soc = "{name: Ascend910_9363, id: 9001, ai_cores: 24, cube_mhz: 1500}"
    write(here / "lab.yaml", f"family: Ascend910_93\nsocs: [{soc}]")
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    status, _, err = cli("validate")
    assert status == 0 and "ai_cores 20 (yours: 24)" in err and "cube_mhz" not in err
    assert "memory_bytes 32 GiB (yours: unknown)" in err and "Yours is used" in err
