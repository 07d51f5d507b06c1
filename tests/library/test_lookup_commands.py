"""`list`, `show`, `compare`, `detect` and `path`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import machines
from support import ASCEND_SOC, DATABASE, ROOT, run, write

FIELDS = [field["name"] for field in DATABASE["fields"]]


def rows(table):
    return [" ".join(line.split()) for line in table.splitlines()]


def test_list(cli):
    records = [{name: soc[name] for name in FIELDS} for soc in DATABASE["socs"]]
    assert json.loads(cli("list", "--json").out) == records
    table = rows(cli("list", "--family", "ascend910b").out)
    assert table[2] == "Ascend910B1 Ascend910B A2 2201 24 192 KiB 64 GiB"
    assert all(" A2 " in row for row in table[2:])


@pytest.mark.parametrize(
    "options, families",
    [
        ("--family A2 --family A3 --family 910b", {"Ascend910B", "Ascend910_93"}),
        ("--arch 2201 --arch dav-1001", {"Ascend910B", "Ascend910_93", "Ascend910"}),
        ("--family A2 --family A5 --arch DAV_3510", {"Ascend950"}),
        ("--family A2 --arch 3510", set()),
    ],
)
def test_list_takes_several_families_and_arches(options, families, cli):
    expected = [it["soc"] for it in DATABASE["socs"] if it["family"] in families]
    assert cli("list", *options.split(), "--field", "soc").out.splitlines() == expected


def test_list_prints_fields_for_scripts(cli):
    fields = ["--field", "soc", "ai_cores", "--field", "bf16"]
    lines = cli("list", "--family", "A3", *fields).out.splitlines()
    assert lines[0] == "Ascend910_9362\t20\ttrue" and "Ascend910_9361\t\ttrue" in lines


@pytest.mark.parametrize(
    "arguments",
    [
        "show 910b --kind soc --kind family",
        "show --torch-npu-code 220 --torch-npu-code 221",
        "compare A2 A3 --kind soc --kind chip",
        "detect --kind soc --kind family",
        "doctor --soc A2 --soc A3",
        "generate --config a.yaml --config b.yaml",
        "import . --source a --source b",
    ],
)
def test_an_option_with_one_value_is_not_taken_twice(arguments, cli, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli(*arguments.split())
    assert "takes one value, but is given twice" in capsys.readouterr().err


def test_an_option_with_several_values_keeps_all(cli, bin_folder, here):
    machines.install(bin_folder, machines.MACHINES["A2"].answers)
    assert cli("detect", "--expect", "A2", "--expect", "A3").status == 0
    assert cli("detect", "--ask", "npu-smi", "--ask", "SOC_VERSION").status == 0
    write(here / "a", machines.A2_INFO)
    for command in ("detect", "devices"):
        assert "910B3" in cli(command, "--from", "a", "--from", os.devnull).out


def test_show(cli):
    table = rows(cli("show", "310p3").out)
    assert {"cube_mhz 1080 MHz", "bf16 no", "fb_bytes unknown"} <= set(table)
    assert "memory_bytes unknown" in table
    assert (
        "the vendor says 24000000000 B (22.4 GiB)"
        in cli("show", "310p3", "--sources").out
    )
    assert (
        cli("show", "--torch-npu-code", 256, "--field", "soc").out == "Ascend910_9363\n"
    )
    assert list(json.loads(cli("show", "A2G3", "--json").out)) == FIELDS


@pytest.mark.parametrize(
    "field, printed",
    [("soc", "Ascend035"), ("l2_bytes", "0"), ("split_cores", "false"), ("fp8", "")],
)
def test_one_plain_value(field, printed, cli):
    assert cli("show", "035", "--field", field) == (0, printed + "\n", "")


def test_sources(cli):
    out = cli("show", "910B4-1", "--sources").out
    assert {"ub_bytes 192 KiB rt", "memory_bytes 64 GiB corrected"} <= set(rows(out))
    assert "rt: hicann/runtime@e0c2d1f5a586 src/" in out and "vendor says 32 GiB" in out
    record = json.loads(cli("show", "910B4-1", "--sources", "--json").out)
    assert record["sources"]["torch_npu_code"][0]["repository"] == "Ascend/pytorch"


def test_compare(cli):
    status, out, err = cli("compare", "910b3", "Atlas 350")
    assert {"* ub_bytes 192 KiB 248 KiB", "l1_bytes 512 KiB 512 KiB"} <= set(rows(out))
    assert status == 0 and "Only the family of Atlas 350 is known" in err


@pytest.mark.parametrize(
    "arguments, status, words",
    [
        (
            "show Ascend910B",
            1,
            "family Ascend910B (A2) with kind family\nChoose with --kind",
        ),
        ("compare 910B3 Ascend910", 1, "family Ascend910_93 (A3) with kind chip"),
        ("show Ascend31P3", 1, "the nearest are Ascend310P3"),
        ("list --arch 22", 2, "unknown arch '22'; choose from 1001, "),
        ("list --family A2 --arch 3510 --field socid", 2, "did you mean 'soc_id'?"),
        ("list --family H100", 1, "unknown SoC name 'H100'"),
        ("detect --ask npu-smi", 1, "no Ascend NPU found"),
        ("show --torch-npu-code 7", 1, "unknown torch_npu code 7"),
        ("show 910B3 --slices --field soc", 2, "cannot have --slices"),
        ("detect --expect H100", 2, "unknown SoC name 'H100'"),
        ("detect --ask lspci", 2, "sources are some of"),
        ("detect --from nowhere", 2, "nowhere: No such file"),
        ("show 910B3 --field ub_size", 2, "did you mean 'ub_bytes'?"),
        ("generate", 2, "`ascend-soc init` writes one"),
    ],
)
def test_refusals(arguments, status, words, cli):
    outcome = cli(*arguments.split())
    assert (outcome.status, outcome.out) == (status, "") and words in outcome.err


@pytest.mark.parametrize(
    "text, nearest",
    [
        ("Atlas 300I Dou", "Atlas 300I Duo"),
        ("300I Dou", "300I Duo"),
        ("Atlas 200 DK A2", "Atlas 200I DK A2"),
    ],
)
def test_the_nearest_name_comes_first(text, nearest, cli):
    names = cli("show", text).err.partition("the nearest are ")[2]
    assert names.split(", ")[0].endswith(nearest)


def test_detect_needs_a_kind_for_two_meanings(cli, monkeypatch):
    monkeypatch.setenv("SOC_VERSION", "ascend910b")
    status, out, err = cli("detect", "--field", "family")
    assert (status, out) == (1, "") and "has two meanings" in err
    monkeypatch.setenv("ASCEND_SOC_KIND", "soc")
    assert cli("detect", "--field", "family").out == "Ascend910\n"
    assert cli("detect", "--kind", "family", "--field", "family").out == "Ascend910B\n"
    assert cli("detect", "--kind", "family", "--hardware").status == 2


def test_paths(cli):
    found = {
        "include": "ascend_soc/soc.hpp",
        "compat-include": "tiling/platform/platform_ascendc.h",
        "cmake": "AscendSocConfig.cmake",
        "schema": "family.schema.json",
        "go": "go.mod",
        "html": "",
        "shell": "",
        "json": "",
    }
    assert all(Path(cli("path", it).out.strip(), found[it]).is_file() for it in found)


@pytest.mark.parametrize("arguments", ["list", "show 910B3 --sources", "detect"])
def test_look_ups_do_not_import_the_generators_libraries(arguments):
    command = [sys.executable, "-X", "importtime", *ASCEND_SOC[1:], *arguments.split()]
    report = run(*command, env={"SOC_VERSION": "a3"}).stderr
    modules = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "ascend_soc" in modules and not modules & {"jinja2", "jsonschema", "yaml"}


def test_a_closed_pipe_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run(
        [*ASCEND_SOC, "list"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_closed_standard_input():
    result = run(
        "sh", "-c", '"$@" <&-', "sh", *ASCEND_SOC, "detect", "--from", "-", check=False
    )
    assert (result.returncode, result.stderr) == (2, "-: standard input is closed\n")


def test_the_version_is_the_packages_even_if_that_is_not_installed():
    version = run(sys.executable, "-S", *ASCEND_SOC[1:], "--version").stdout.split()[1]
    assert f'\nversion = "{version}"\n' in (ROOT / "pyproject.toml").read_text()


def test_detect_tells_the_two_questions_apart(cli, bin_folder, monkeypatch):
    machines.install(bin_folder, machines.MACHINES["A2 not on record"].answers)
    monkeypatch.setenv("SOC_VERSION", "ascend910b1")
    _, out, err = cli("detect", "--field", "cann_name")
    assert out == "Ascend910B1\n" and "npu-smi shows Ascend910B9" in err
    assert (
        json.loads(cli("detect", "--hardware", "--json").out)["cann_name"]
        == "Ascend910B9"
    )
    assert cli("detect", "--expect", "a3", "910b").status == 0
    status, _, err = cli("detect", "--expect", "310p")
    assert status == 1 and "Ascend310P" in err and "Ascend910B9" in err


def test_several_fields_come_in_their_order(cli):
    fields = ["--field", "ai_cores", "--field", "soc", "--field", "ai_cores"]
    assert cli("show", "910B3", *fields).out == "20\nAscend910B3\n20\n"


def test_the_values_of_a_slice_are_fields(cli, monkeypatch):
    field = ["--field", "slice.memory_bytes"]
    assert cli("show", "910B4vir05_1c_8g", *field).out == f"{8 * 2**30}\n"
    monkeypatch.setenv("SOC_VERSION", "910B4vir05_1c_8g")
    assert cli("detect", *field).out == f"{8 * 2**30}\n"
    assert cli("show", "910B4", *field)[:2] == (0, "\n")


@pytest.mark.parametrize(
    "words",
    ["list", "show 910b", "show A3 --json", "compare 910B3 310P3", "doctor --soc A3"],
)
def test_the_library_runs_the_same_commands(words, cli):
    ran = run(sys.executable, "-m", "ascend_soc", *words.split(), check=False)
    assert (ran.returncode, ran.stdout, ran.stderr) == cli(*words.split())


@pytest.mark.parametrize("module", ["ascend_soc", "ascend_soc_gen"])
def test_no_arguments_list_the_commands(module):
    ran = run(sys.executable, "-m", module, check=False)
    assert ran.returncode == 2
    assert re.findall(r"(?m)^ +(show|devices|doctor) +\w", ran.stderr) == [
        "show",
        "devices",
        "doctor",
    ]
