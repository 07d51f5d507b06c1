"""Each rule for spec files fails on a planted fault, and says where and why."""

import json
import resource

import jsonschema
import pytest
import yaml

from ascend_soc_gen.support import package_paths
from support import ASCEND_SOC, DATABASE, GENERATED, ROOT, replace, run, write

A2 = "families/ascend910b.yaml"
CORES = "ai_cores: 24"
FREE_ID = max(soc["id"] for soc in DATABASE["socs"]) + 1
NAME = "name: Ascend910B2C"
# The file, a text in it, what takes its place, and words of the error.
FAULTS = [
    (A2, "ub_bytes:", "ub_size:", "unknown key 'ub_size'; did you mean 'ub_bytes'?"),
    (A2, NAME, "nmae: Ascend910B2C", "did you mean 'name'?"),
    (A2, "format: 1\nfamily:", "famly:", "did you mean 'family'?"),
    (A2, f"{NAME}\n    id: 8", NAME, "missing key 'id'"),
    (A2, "format: 1", "format: 2", "upgrade ascend-soc"),
    (A2, CORES, "ai_cores: many", "expected a whole number, found 'many'"),
    (A2, CORES, "ai_cores: 2.0", "'2.0' is a decimal number"),
    (A2, CORES, "ai_cores: 035", "'035' is ambiguous"),
    (A2, CORES, "ai_cores: -1", "too small"),
    (A2, CORES, "ai_cores: 4294967296", "the most is 4294967295"),
    (A2, CORES, "ai_cores: " + "9" * 4000, "too large"),
    (A2, CORES, "ai_cores: true", "expected a whole number"),
    (A2, NAME, "name: 910_9362", "'910_9362' is ambiguous"),
    (A2, "[A2G1]", "[310]", "put it in quotes"),
    (A2, "bf16: true", "bf16: NO", "write true or false"),
    (A2, "64 GiB", "96 GB", "GB are ambiguous"),
    (A2, "64 GiB", '"96 GiB\\n"', "is not valid"),
    (A2, "64 GiB", "0.3 KiB", "not whole bytes"),
    (A2, "64 GiB", "9000 TiB", "too large"),
    (A2, CORES, f"{CORES}\n    {CORES}", "duplicate key 'ai_cores'"),
    (A2, CORES, "ai_cores: &cores 24", "anchors and aliases"),
    (A2, CORES, "ai_cores: *cores", "anchors and aliases"),
    (A2, CORES, "ai_cores: !!int 24", "tags"),
    (A2, CORES, "[ai_cores]: 24", "a key must be a word"),
    (A2, "\nsocs:", "\n---\n", "a second document"),
    (A2, "    id: 6", "\tid: 6", "there is a tab"),
    (A2, "arch: 2201\ngeneration:", "arch：2201\ngeneration:", "a full-width colon"),
    (A2, CORES, 'ai_cores: "24"', "take the quotes off"),
    (A2, CORES, 'note: "a\\0b"', "control character"),
    (A2, CORES, "note: 芯片\0", "not text"),
    (A2, CORES, "note: " + "[" * 20 + "]" * 20, "nested over 16 levels"),
    (A2, CORES, "note: " + "x" * 5000, "over 4096 characters"),
    (A2, NAME, "name: A" + "1" * 64, "over 64 characters"),
    (A2, NAME, "name: 910B5", "start with a letter"),
    (A2, NAME, "name: Ascend910B.5", "identifier"),
    (A2, NAME, "name: None", "keyword in Python"),
    (A2, NAME, "name: template", "keyword in C++"),
    (A2, NAME, "name: EOF", "macro"),
    (A2, NAME, "name: spec", "the generated code uses"),
    (A2, "family: Ascend910B", "family: Ascend910B\nslice_tables: [nope]", "unknown slice table 'nope'"),
    (A2, "table: ascend910b", "table: ascend910c", "unknown instruction table 'ascend910c'; did you mean"),
    ("slices.yaml", "template: vir01", "template: one", "starts with 'vir' and a digit"),
    ("slices.yaml", "template: vir02,", "template: vir01,", "stands twice"),
    ("slices.yaml", "memory_bytes: 3 GiB", "memory_bytes: 30 GiB", "more memory than its chip"),
    ("slices.yaml", "ai_cores: 1,", "ai_cores: 0,", "too small"),
    ("instructions/ascend910b.yaml", "vadd: float16,", "vadd: float 16,", "with commas between them"),
    ("detection.yaml", "(?P<name>Ascend", "(?P<nme>Ascend", "needs the group `name`"),
    (A2, NAME, "name: property", "the generated code uses"),
    (A2, NAME, "name: A--B", "underscores"),
    (A2, NAME, "name: Ascend910B1", "SoC Ascend910B1 is already at"),
    (A2, "name: Ascend910B4-1", "name: Ascend910B-4", "a spelling of SoC Ascend910B4"),
    ("families/ascend910_93.yaml", "name: Ascend910_9372", "name: Ascend910-9362", "identifier Ascend910_9362 already belongs"),
    (A2, "id: 7", "id: 6", f"both have id 6; give the new one the next free id, {FREE_ID}"),
    (A2, "id: 2\n", "id: 1\n", "family Ascend910B here and family Ascend910 (specs/families/ascend910.yaml:"),
    (A2, "code: 221", "code: 220", "torch_npu code 220 already belongs"),
    (A2, "code: 221", "code: 260", "code 260 already belongs to family Ascend950"),
    (A2, "d802", "d801", "PCI device d801 already belongs"),
    (A2, "arch: 2201", "arch: 2210", "unknown arch 2210"),
    (A2, "soc: Ascend910B1", "soc: Ascend910B11", "did you mean 'Ascend910B1'?"),
    (A2, "soc: Ascend910B1", "soc: Ascend310P3", "not a SoC of family Ascend910B"),
    (A2, "source: rt", "source: rt58", "'rt58' is not in sources.yaml; did you mean"),
    (A2, CORES, "sources: {l1_bytes: rt}", "this entry states no 'l1_bytes'"),
    (A2, "vendor: 32 GiB", "vendor: 64 GiB", "corrects nothing"),
    (A2, "vendor: 32 GiB", "vendor: lots", "vendor: 'lots' is not valid"),
    (A2, CORES, "ub_bytes: 1 MiB", "states 192 KiB for all of its SoCs"),
    (A2, CORES, "ub_usable_bytes: 1", "gives 191.75 KiB; do not state it"),
    (A2, "ai_cpus: 6", 'since_cann: "9.0"', "unknown key 'since_cann'"),
    (A2, "[A2G2]", "[a2g1]", "SoC Ascend910B2 has a spelling of SoC Ascend910B1"),
    (A2, "[A2, Ascend910A2]", "[A2, Duo]", "a spelling of family Ascend310P"),
    (A2, "[A2, Ascend910A2]", "[A2, Ascend910]", "declare it ambiguous"),
    (A2, "[A2, Ascend910A2]", "[A2, Ascend]", "is empty as a name"),
    (A2, "[A2, Ascend910A2]", "[A2, A2vir01]", "reads as a virtual slice"),
    (A2, '"910bN[X]"', "310XN", "overlaps 310bN of family Ascend310B"),
    (A2, '"910bN[X]"', "910B*", "N for a digit"),
    ("arches.yaml", "1002", "1001", "arch 1001 is already at"),
    ("arches.yaml", "cce_aicore: 100", "cce_core: 100", "did you mean 'cce_aicore'?"),
    ("naming.yaml", "{family: Ascend910_93}", "{family: A3}", "unknown family 'A3'"),
    ("compat.yaml", "Ascend910B1", "Ascend910B7", "unknown SoC 'Ascend910B7'"),
    ("compat.yaml", "A5]", "A4]", "no family is of generation 'A4'"),
    ("enums.yaml", "same_value_as: ASCEND910_55", "value: 5", "same_value_as: ASCEND910_55"),
    ("fields.yaml", "name: simt", "name: fp8", "declared twice"),
    ("fields.yaml", "name: simt", "name: note", "the generated code uses"),
    ("fields.yaml", "ub_bytes - held", "ub_byte - held", "did you mean 'ub_bytes'?"),
    ("fields.yaml", "family | lower", "family |", "formula:"),
    ("fields.yaml", "default: 2 MiB", "default: 2 MB", "ambiguous"),
]  # fmt: skip


@pytest.mark.parametrize("file, old, new, words", FAULTS, ids=lambda it: it[:24])
def test_a_planted_fault(file, old, new, words, cli, clone):
    line = replace(clone / "specs" / file, old, new)
    status, out, err = cli("generate")
    assert (status, out) == (2, "")
    at_the_place = [
        it for it in err.splitlines() if it.startswith(f"specs/{file}:{line}:")
    ]
    assert words in "".join(at_the_place), err
    assert len(err) < 2000 and not (clone / "generated").exists()


def test_errors_come_at_once_and_are_then_counted(cli, clone):
    replace(clone / "specs" / A2, "ub_bytes:", "ub_size:")
    replace(clone / "specs" / A2, "id: 7", "id: 6")
    a5 = clone / "specs/families/ascend950.yaml"
    a5.write_text(a5.read_text().replace("    ai_cpus:", "    cpus:", 30))
    lines = cli("validate").err.splitlines()
    assert "ub_size" in lines[0] and "id 6" in lines[1]
    assert lines[20:] == ["and 12 more errors"]


def test_a_value_that_passed_once_excuses_no_other(cli, clone):
    counts = ["1", "true", "'1'", "-1", "-1", "1"]
    socs = [
        f"  - {{name: Lab{it}, id: {9000 + it}, ai_cores: {count}}}\n"
        for it, count in enumerate(counts)
    ]
    text = "family: Lab\nid: 900\nnote: '1'\nsocs:\n" + "".join(socs)
    write(clone / "specs/families/lab.yaml", text)
    errors = cli("validate").err.splitlines()
    assert [it.split(":")[1] for it in errors if "ai_cores" in it] == list("6789")


@pytest.mark.parametrize(
    "content, words",
    [
        (b"", ":1:1: the file is empty"),
        (b"- family", ":1:1: expected lines of `key: value`"),
        ("family: A\n# 第二代".encode("gbk"), ":2:1: the file is not UTF-8"),
        (b"#" * 5_000_000, ":1:1: the file is over 4 MiB"),
        (b"family: " + b"[" * 3_000_000, "nest"),
        (b"family: A\nsocs: [" + b"1," * 1_500_000 + b"]", "over 250000 values"),
        (
            b"family: A\nsocs: [" + b"1," * 200_000 + b"]",
            "and at least 980 more errors",
        ),
        (b"".join(b"k%d: 1\n" % it for it in range(200_000)), "at least 980 more"),
    ],
    ids=lambda it: it[-20:],
)
@pytest.mark.slow
def test_unreadable_and_oversized_files_under_a_memory_cap(content, words, clone):
    (clone / "specs/families/bad.yaml").write_bytes(content)

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    result = run(*ASCEND_SOC, "validate", check=False, preexec_fn=cap)
    assert result.returncode == 2
    assert words in result.stderr and len(result.stderr) < 3000


def test_a_file_as_people_save_it(cli, clone):
    path = clone / "specs" / A2
    text = (
        path.read_text()
        .replace("64 GiB", "64GiB  # 显存")
        .replace("1 MiB", "1024.0 KiB")
    )
    write(path, "\ufeff---\n# 第二代\n" + text.replace("\n", " \r\n\r\n"))
    assert cli("generate").status == 0
    database = "json/ascend_soc.json"
    assert (clone / "generated" / database).read_bytes() == (
        GENERATED / database
    ).read_bytes()


@pytest.mark.parametrize(
    "name, files",
    [
        ("family", "specs/families/*.yaml"),
        ("tables", "specs/[!s]*.yaml"),
        ("instructions", "specs/instructions/*.yaml"),
        ("config", "examples/*/ascend-soc.yaml"),
    ],
)
def test_the_published_schemas_serve_an_editor(name, files):
    schema = json.loads((GENERATED / f"schema/{name}.schema.json").read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    assert all("description" in it for it in schema["properties"].values())
    for path in ROOT.glob(files):
        document = yaml.safe_load(path.read_bytes())
        assert validator.is_valid(document) and not validator.is_valid(
            document | {"x": 1}
        )


@pytest.mark.parametrize(
    "path",
    [GENERATED / "json/ascend_soc.json", *ROOT.glob("tests/data/releases/*/*.json")],
)
def test_the_json_of_every_release_fits_the_published_schema(path):
    schema = json.loads((GENERATED / "schema/database.schema.json").read_bytes())
    validator, document = jsonschema.Draft202012Validator(schema), json.loads(
        path.read_bytes()
    )
    validator.validate(document)
    document["socs"][0]["ub_bytes"] = "192 KiB"
    assert not validator.is_valid(document)


@pytest.mark.parametrize(
    "mistake, words",
    [
        ("ub_size: 192 KiB", "did you mean 'ub_bytes'"),
        ("ub_bytes: 192 KB", "KB, MB and GB"),
    ],
)
@pytest.mark.parametrize("file", ["installed", "user's"])
def test_every_spec_file_is_checked_against_the_schema(
    file, mistake, words, cli, clone, monkeypatch
):
    monkeypatch.setattr(package_paths, "SPECS", clone / "specs")
    if file == "installed":
        replace(clone / "specs/families/ascend910b.yaml", "ub_bytes: 192 KiB", mistake)
        write(clone / "ascend-soc.yaml", "outputs: []")
    else:
        write(clone / "lab.yaml", f"family: Lab\nid: 9000\n{mistake}")
        write(clone / "ascend-soc.yaml", "specs: [lab.yaml]")
    status, _, err = cli("validate")
    assert status == 2 and words in err


@pytest.mark.parametrize(
    "path", ["lab.yaml", "family/lab.yaml", "families/old/lab.yml"]
)
def test_a_file_that_the_database_does_not_read_gets_a_remark(path, cli, clone):
    write(clone / "ascend-soc.yaml", "database: specs")
    assert cli("validate").is_clean
    write(clone / "specs" / path, "family: Lab")
    status, _, err = cli("validate")
    assert status == 0 and err.startswith(
        f"specs/{path}:1:1: note: the database does not read"
    )
