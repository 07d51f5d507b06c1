"""A SoC and a family have one number in every language."""

import json
import runpy

import pytest

import ascend_soc
from languages import Outputs
from projects import FOUR_FAMILIES, LAB
from support import DATABASE, build, go_run, replace, run, write

# Each prints "<id of the SoC>/<id of the family>" for each record.


def python_ids(outputs, records, scratch):
    is_package = outputs.python.name == "__init__.py"
    module = vars(ascend_soc) if is_package else runpy.run_path(outputs.python)
    for record in records:
        family = module["Family"](record["family"])
        soc = record["soc"] and module["Soc"](record["soc"])
        assert all(type(it).from_id(it.id) is it for it in (soc, family) if it)
        yield f"{soc.id if soc else ''}/{family.id}"


def identifiers(record):
    return (record[it] and record[it].replace("-", "_") for it in ("soc", "family"))


def cpp_ids(outputs, records, scratch):
    source = f'#include "{outputs.cpp}"\n#include <cstdio>\nint main() {{\n'
    for soc, family in map(identifiers, records):
        if soc:
            source += f'printf("%u", static_cast<unsigned>(ascend_soc::Soc::{soc}));'
        source += (
            f'printf("/%u ", static_cast<unsigned>(ascend_soc::Family::{family}));\n'
        )
    return run(
        build(write(scratch / "a.cpp", source + "}"), scratch / "a")
    ).stdout.split()


def go_ids(outputs, records, scratch):
    main = 'package main\nimport ("fmt"; soc "app/soc")\nfunc main() {\n'
    for soc, family in map(identifiers, records):
        main += f'fmt.Printf("%d", soc.Soc{soc})\n' if soc else ""
        main += f'fmt.Printf("/%d ", soc.Family{family})\n'
    return go_run(scratch / "go", outputs.go, main + "}\n").split()


def names_and_kinds(records):
    return (
        (it["soc"], "soc") if it["soc"] else (it["family"], "family") for it in records
    )


def cmake_ids(outputs, records, scratch):
    script = f'include("{outputs.cmake}")\n'
    for name, kind in names_and_kinds(records):
        script += f"ascend_soc_resolve(N {name} KIND {kind})\n"
        script += 'message("${N_SOC_ID}/${N_FAMILY_ID}")\n'
    return run("cmake", "-P", write(scratch / "a.cmake", script)).stderr.split()


def shell_ids(outputs, records, scratch):
    script = f'. "{outputs.shell}"\n'
    for name, kind in names_and_kinds(records):
        script += f'ascend_soc_resolve N {name} {kind}; echo "$N_SOC_ID/$N_FAMILY_ID"\n'
    return run("dash", "-euc", script).stdout.split()


def json_ids(database):
    families = {it["family"]: it["id"] for it in database["families"]}
    ids = [f"{it['id']}/{families[it['family']]}" for it in database["socs"]]
    return ids + [f"/{it}" for it in families.values()]


LANGUAGES = [python_ids, cpp_ids, go_ids, cmake_ids, shell_ids]


@pytest.mark.parametrize("ids", LANGUAGES)
def test_every_record(ids, tmp_path):
    records = DATABASE["socs"] + DATABASE["families"]
    assert list(ids(Outputs.of_repository(), records, tmp_path)) == json_ids(DATABASE)


def test_a_users_own_soc_and_family(generate, tmp_path):
    config = "families: [A5, Lab]\nspecs: [lab.yaml, own.yaml]\n"
    own = "family: Lab\nid: 9005\nsocs: [{name: Lab1, id: 9002}]"
    outputs = generate(config, lab=LAB, own=own)
    expected = json_ids(database := outputs.database)
    assert {"9001/4", "9002/9005"} < set(expected)
    for ids in LANGUAGES:
        records = database["socs"] + database["families"]
        assert list(ids(outputs, records, tmp_path)) == expected


def test_the_command_line(cli):
    listed = cli("list", "--field", "soc_id", "family_id").out.replace("\t", "/")
    assert listed.split() == json_ids(DATABASE)[: len(DATABASE["socs"])]
    fields = ["--field", "soc_id", "--field", "family_id"]
    assert cli("show", "910B3", *fields).out == "9\n2\n"
    assert cli("show", "A3", *fields).out == "\n3\n"
    assert "soc_id" not in json.loads(cli("show", "910B3", "--json").out)


@pytest.mark.parametrize("number", [0, -1, 8999, "9", None, True])
@pytest.mark.parametrize("enum", [ascend_soc.Soc, ascend_soc.Family])
def test_an_id_that_is_not_on_record(enum, number):
    with pytest.raises(ascend_soc.UnknownNameError, match=f"with the id {number!r} is"):
        enum.from_id(number)


def test_a_users_enum_and_field_keep_their_names(cli, clone):
    field = "  - {name: family_id, type: count, description: Mine., default: 77}\n"
    replace(clone / "specs/fields.yaml", "\n  # Cores\n", field)
    enum = "enums: [{name: SocId, members: [{name: MINE, value: 5, default: true}]}]\n"
    outputs = "outputs: [{target: shell, path: a.sh}, {target: python, path: a.py}]"
    write(clone / "ascend-soc.yaml", f"database: specs\n{FOUR_FAMILIES}{enum}{outputs}")
    assert cli("generate").status == 0
    script = '. ./a.sh; ascend_soc_resolve N 910B3; echo "$N_SOC_ID $N_FAMILY_ID"'
    assert run("dash", "-euc", script).stdout == "MINE 77\n"
    module = runpy.run_path("a.py")
    assert (module["SocId"].MINE.value, module["Soc"].Ascend910B3.id) == (5, 9)
