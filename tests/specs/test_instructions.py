"""The instruction tables, in Python, JSON, the command and the C++ replacement."""

import configparser
import json

import pytest

from ascend_soc import Family, Soc, instructions
from support import DATABASE, GENERATED, ROOT, SANITIZE, build, reference, run, write

FLAGS = [f"-I{GENERATED}/cpp/compat", "-ldl"]


def vendors_tables():
    """By SoC, each instruction's types as its file writes them."""
    tables = {}
    for path in sorted(reference().glob("cann/*/*.ini")):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(path)
        rows = [
            it.split("|") for _, it in sorted(parser["AICoreintrinsicDtypeMap"].items())
        ]
        tables[path.stem] = (
            dict(reversed(rows)),
            parser["AICoreSpec"].get("support_fixpipe") == "1",
        )
    assert len(tables) == 79
    return tables


@pytest.fixture(scope="module")
def in_cpp(tmp_path_factory):
    program = tmp_path_factory.mktemp("instructions") / "answers"
    build(ROOT / "tests/cpp/instructions.cpp", program, *FLAGS, *SANITIZE)

    def call(soc):
        result = run(program, soc)
        answers = {"text": {}, "types": {}, "fixpipe": {}}
        for line in result.stdout.splitlines():
            what, name, text = line.split(" ")
            answers[what][name] = text
        return answers, result.stderr

    return call


def test_every_instruction_of_the_vendors_files(in_cpp):
    for soc, (rows, has_fixpipe) in vendors_tables().items():
        fixpipe = {
            name: it for name, it in rows.items() if has_fixpipe and "fix_pipe" in name
        }
        assert in_cpp(soc) == ({"text": rows, "types": rows, "fixpipe": fixpipe}, "")
        types = {
            name.removeprefix("Intrinsic_"): tuple(
                filter(None, text.strip('"').split(","))
            )
            for name, text in rows.items()
        }
        assert instructions.of(Soc(soc).spec) == (types or None)


def test_every_way_gives_the_same_table(cli, in_cpp):
    table = instructions.of(Soc.Ascend910B3.spec)
    assert table["vadd"] == ("float16", "float32", "int32", "int16")
    assert table == instructions.of(Family.Ascend910_93.spec)
    lists = {name: list(types) for name, types in table.items()}
    [exported] = [
        it
        for it in DATABASE["instruction_tables"].values()
        if "Ascend910B3" in it["socs"]
    ]
    assert (
        json.loads(cli("show", "910b3", "--instructions", "--json").out)
        == exported["instructions"]
        == lists
    )
    assert (
        "vadd: float16, float32, int32, int16\n"
        in cli("show", "910b3", "--instructions").out
    )
    assert in_cpp("910b3")[0]["types"] == {
        f"Intrinsic_{it}": ",".join(table[it]) for it in table
    }


def test_an_unknown_table_is_said_to_be_so_and_an_empty_one_is_not(cli, in_cpp):
    for name in (Soc.KirinX90, Soc.Ascend310P2, Family.Ascend310P):
        assert instructions.of(name.spec) is None
    assert cli("show", "310P2", "--instructions", "--json").out == "null\n"
    assert in_cpp("KirinX90")[1] == ""
    assert (
        in_cpp("310P2")[1].count(
            "[AICoreintrinsicDtypeMap] of Ascend310P2 is not in the database"
        )
        == 1
    )


def test_only_a_program_that_uses_them_pays(generate, here):
    assert not any("vaddrelu" in path.read_text() for path in generate("")[:6])
    source = """#include "ascend_soc_platform.h"
        int main() { return !platform_ascendc::PlatformAscendCManager::GetInstance("910b3")->GetCoreNum(); }"""
    assert (
        b"vaddrelu"
        not in build(write(here / "a.cpp", source), here / "a", *FLAGS).read_bytes()
    )
    code = "import sys, ascend_soc; print('ascend_soc.instructions' in sys.modules)"
    assert run("python", "-c", code).stdout == "False\n"


def test_a_table_stands_once(cli, clone):
    folder = clone / "specs/instructions"
    write(folder / "twin.yaml", (folder / "ascend910b.yaml").read_text())
    status, _, err = cli("validate")
    assert status == 2 and "twin.yaml:2:1: this table equals ascend910b" in err


def test_an_instructions_name_stays_text(cli, clone):
    name = 'v"a\\d??/d'
    table = clone / "specs/instructions/ascend910b.yaml"
    write(table, table.read_text() + f"  '{name}': int8\n")
    assert cli("generate").status == 0

    code = "import ascend_soc as it, ascend_soc.instructions as instructions;"
    code += "print(*instructions.of(it.resolve('910b3')))"
    assert name in run("python", "-c", code, cwd="generated/python").stdout.split()
    flags = [f"-I{clone}/generated/cpp/compat", "-ldl"]
    program = build(ROOT / "tests/cpp/instructions.cpp", clone / "answers", *flags)
    assert f"text Intrinsic_{name} int8\n" in run(program, "910b3").stdout
