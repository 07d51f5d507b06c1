"""A user's own project: subsets, enums, additions and templates."""

import json
import runpy

import pytest

from languages import LANGUAGES, Outputs, identities
from support import (
    ALL_OUTPUTS,
    DATABASE,
    SANITIZE,
    build,
    replace,
    run,
    snapshot,
    tool,
    write,
)

FOUR_FAMILIES = "families: [Ascend310P, Ascend910B, Ascend910_93, Ascend950]\n"
LAB = """\
family: Ascend950
socs:
  - name: Ascend950PR_95ff
    id: 9001
    source: our lab
    ai_cores: 30
    ub_bytes: 256 KiB
"""
ENUMS = """\
enums:
  - name: NPUDevice
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: _310P3, value: -2, socs: [Ascend310P3]}
      - {name: A3, same_value_as: A2, families: [Ascend910_93]}
  - name: Tier
    members:
      - {name: FIRST, value: 1, socs: [Ascend910B]}
      - {name: REST, value: 7, default: true}
"""


@pytest.fixture
def generate(cli, here):
    def call(config, **files):
        for name, text in files.items():
            write(here / f"{name}.yaml", text)
        write(here / "ascend-soc.yaml", config + ALL_OUTPUTS)
        assert cli("generate")[::2] == (0, "")
        return Outputs.of_project(here)

    return call


def test_init_works_as_it_is_and_with_every_comment_in_use(cli, here):
    assert cli("init").status == cli("generate").status == 0
    assert runpy.run_path("soc/soc_table.py")["resolve"]("910b3").ai_cores == 20
    assert cli("init").status == 2

    config = here / "ascend-soc.yaml"
    text = config.read_text()
    for start in ("families:", "fields:", "specs:", "enums:", "  "):
        text = text.replace(f"\n# {start}", f"\n{start}")
    write(config, text)
    write(here / "soc/lab.yaml", LAB)
    assert cli("generate").status == 0
    assert len(runpy.run_path("soc/soc_table.py")["DeviceType"]) == 3


@pytest.mark.parametrize("ask", LANGUAGES)
def test_a_subset_refuses_the_rest(ask, generate, tmp_path):
    outputs = generate(FOUR_FAMILIES + "fields: [ub_bytes]\n")
    assert outputs.fields == ["soc", "family", "ub_bytes"]
    questions, records = outputs.records()
    assert ask(outputs, questions, tmp_path) == records
    cases = {
        ("Ascend910B", "soc"): "unsupported",
        ("910B", "chip"): "unsupported",
        ("910B", None): "ambiguous",
        ("910B", "family"): ("", "Ascend910B"),
        ("Ascend910", "chip"): ("", "Ascend910_93"),
        ("Ascend910", "family"): "unsupported",
        ("Ascend910ProB", None): "unsupported",
        ("310B4", None): "unsupported",
        ("310B9", None): "unsupported",
        ("Atlas 200I A2", None): "unsupported",
        ("H100", None): "unknown",
    }
    assert identities(ask(outputs, list(cases), tmp_path)) == list(cases.values())


@pytest.mark.parametrize("ask", LANGUAGES)
@pytest.mark.parametrize("family", ["MC32DM11A", "SD3403"])
def test_a_subset_with_no_soc_or_no_arch(family, ask, generate, tmp_path):
    outputs = generate(f"families: [{family}]\nfields: []\n")
    questions, records = outputs.records()
    assert ask(outputs, [*questions, ("910B3", None)], tmp_path) == [
        *records,
        "unsupported",
    ]
    run("black", "--check", outputs.python)


@pytest.mark.parametrize(
    "fields", ["generation, arch, ub_bytes", "ai_cores, memory_bytes, cube_peak_gflops"]
)
def test_a_small_subset_makes_a_small_clean_file(fields, cli, here):
    output = "outputs: [{target: python, path: soc.py, detect: false}]"
    write(here / "ascend-soc.yaml", f"{FOUR_FAMILIES}fields: [{fields}]\n{output}")
    cli("generate")
    text = (here / "soc.py").read_text()
    assert len(text.splitlines()) <= 600 and "subprocess" not in text
    run("black", "--check", "soc.py")
    run("mypy", "--strict", "soc.py")
    module = runpy.run_path("soc.py")
    with pytest.raises(ValueError, match="code 104 is unsupported"):
        module["from_torch_npu_code"](104)


def test_detection_refuses_a_chip_outside_the_subset(generate, here, monkeypatch):
    module = runpy.run_path(str(generate(FOUR_FAMILIES).python))
    monkeypatch.setenv("SOC_VERSION", "ascend910b")
    with pytest.raises(module["DetectionError"], match="unsupported") as in_python:
        module["detect"]()
    script = write(
        here / "a.cmake", "include(out/AscendSoc.cmake)\nascend_soc_detect(X)"
    )
    in_cmake = run(tool("cmake"), "-P", script, check=False).stderr
    script = ". out/ascend_soc.sh; ascend_soc_detect X"
    in_shell = run("sh", "-c", script, check=False).stderr
    for message in (str(in_python.value), " ".join(in_cmake.split()), in_shell):
        assert "; it is SoC Ascend910B of family Ascend910 with" in message


def test_enums_agree_in_every_language(generate, here):
    outputs = generate(ENUMS)
    names = ["910B3", "A3", "310P3", "310P1", "Ascend910B"]
    expected = ["0 7", "0 7", "-2 7", " 7", " 1"]

    module = runpy.run_path(str(outputs.python))
    specs = [module["resolve"](name, "soc") for name in names]
    members = [[module[it].of(spec) for it in ("NPUDevice", "Tier")] for spec in specs]
    assert [
        " ".join(str(it.value) if it else "" for it in row) for row in members
    ] == expected
    run("black", "--check", outputs.python)
    run("mypy", "--strict", outputs.python)

    values = "${X_NPU_DEVICE_VALUE} ${X_TIER_VALUE}"
    shell = [f'ascend_soc_resolve X {name} soc; echo "{values}"' for name in names]
    script = f'. {outputs.shell}; {"; ".join(shell)}; echo "$X_TIER"'
    assert run("sh", "-euc", script).stdout.splitlines() == [*expected, "FIRST"]

    cmake = [
        f'ascend_soc_resolve(X {name} KIND soc)\nmessage("{values}")' for name in names
    ]
    script = "\n".join([f"include({outputs.cmake})", *cmake, 'message("${X_TIER}")'])
    printed = run(tool("cmake"), "-P", write(here / "test.cmake", script)).stderr
    assert printed.splitlines() == [*expected, "FIRST"]

    source = """#include "out/soc.hpp"
        using namespace ascend_soc;
        static_assert(npu_device_of(spec(Family::Ascend910_93)) == NPUDevice::A2, "");
        static_assert(npu_device_of(spec(Soc::Ascend310P3)) == NPUDevice(-2), "");
        static_assert(!npu_device_of(spec(Soc::Ascend310P1)).has_value(), "");
        static_assert(tier_of(spec(Soc::Ascend910B)) == Tier::FIRST, "");
        static_assert(*name(tier_of(spec(Family::Ascend910B))) == 'R', "");
    """
    build(write(here / "test.cpp", source), here / "test.o", "-c")


def test_a_subsets_header_is_never_mixed_with_the_whole_one(generate, here):
    only_default = "enums: [{name: E, members: [{name: A, value: 1, default: true}]}]\n"
    subset = generate("families: [Ascend950]\nfields: [ub_bytes]\n" + only_default).cpp
    whole = Outputs.of_repository().cpp
    size = 'ascend_soc::resolve("950PR_9599")->ub_bytes.value()'
    other = f'#include "{subset}"\nuint64_t other(ascend_soc::Soc) {{ return {size}; }}'
    main = f"""#include "{whole}"
        uint64_t other(ascend_soc::Soc);
        int main() {{ return other(ascend_soc::Soc::Ascend950PR_9599) != {size}; }}"""
    sources = [write(here / "other.cpp", other), write(here / "main.cpp", main)]
    run(build(sources[0], here / "program", sources[1], *SANITIZE))

    both = run("c++", "-fsyntax-only", "-include", subset, sources[1], check=False)
    assert both.returncode and "set `namespace:` for one" in both.stderr


@pytest.mark.parametrize("ask", LANGUAGES)
def test_namespaces(ask, cli, here, tmp_path):
    outputs = ALL_OUTPUTS.replace("}", ", namespace: mypkg}")
    write(here / "ascend-soc.yaml", FOUR_FAMILIES + outputs)
    cli("generate")
    answers = ask(Outputs.of_project(here, "mypkg"), [("310p3", None)], tmp_path)
    assert identities(answers) == [("Ascend310P3", "Ascend310P")]


@pytest.mark.parametrize("ask", LANGUAGES)
def test_additions(ask, generate, tmp_path):
    new = "family: Lab9\nid: 9000\narches: [{number: 9900}]\narch: 9900\n"
    new += "split_cores: true\nsocs: [{name: Lab9-1, id: 9002, torch_npu_code: 900}]"
    outputs = generate("specs: [lab.yaml, new.yaml]\n", lab=LAB, new=new)
    names = ["950pr_95FF", "a5", "lab91"]
    soc, family, other = ask(outputs, [(name, None) for name in names], tmp_path)
    assert (soc["ai_cores"], soc["l1_bytes"], soc["memory_bytes"]) == (
        "30",
        "524288",
        "",
    )
    assert (soc["ub_usable_bytes"], family["ub_bytes"]) == ("262144", "253952")
    assert (other["soc"], other["arch"], other["split_cores"]) == (
        "Lab9-1",
        "9900",
        "true",
    )
    assert outputs.database["families"][:-1] == DATABASE["families"]
    assert outputs.database["socs"][-2]["sources"]["ai_cores"] == ["our lab"]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("Ascend950PR_95ff", "Ascend950PR_9599", "already in the database of this release; delete this entry"),
        ("Ascend950PR_95ff", "ascend950pr-9599", "a spelling of SoC Ascend950PR_9599"),
        ("family: Ascend950", "id: 9000\nfamily: Ascend950", "keep only `family` and `socs`"),
        ("family: Ascend950", "family: Ascend95", "did you mean 'Ascend950'? A new family needs an `id`"),
        ("family: Ascend950", "family: Ascend950\nl2_bytes: 1", "its record cannot change"),
        ("family: Ascend950", "family: A5", "did you mean 'Ascend950'?"),
        ("9001", "500", "ids below 9000 are the database's"),
    ],
)  # fmt: skip
def test_a_bad_addition(old, new, words, cli, here):
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    line = replace(write(here / "lab.yaml", LAB), old, new)
    status, _, err = cli("validate")
    assert status == 2 and err.startswith(f"lab.yaml:{line}:") and words in err


@pytest.mark.parametrize(
    "config, words",
    [
        ("familes: [Ascend950]", "did you mean 'families'?"),
        ("families: [Ascend910b]", "did you mean 'Ascend910B'?"),
        ("families: [a3]", "did you mean 'Ascend910_93'?"),
        ("families: []", "is empty"),
        ("fields: [ub_size]", "did you mean 'ub_bytes'?"),
        ("specs: [nowhere.yaml]", "there is no file 'nowhere.yaml'"),
        ("database: nowhere", "there is no folder 'nowhere'"),
        ("outputs: [{target: rust, path: a}]", "not one of cmake, cpp, json, python, shell"),
        ("outputs: [{path: a}]", "needs one of target, template, templates"),
        ("outputs: [{target: cpp, path: a, namespace: a::class}]", "keyword"),
        ("outputs: [{target: cpp, path: a, namespace: a-b}]", "write an identifier"),
        ("outputs: [{target: cpp, path: ../a}]", "outside the config's folder"),
        ("outputs: [{target: cpp, path: link/a}]", "outside the config's folder"),
        ("outputs: [{target: cpp, path: .}]", "is a folder"),
        ("outputs: [{target: cpp, path: new/}]", "is a folder"),
        ("outputs: [{template: a.j2, path: a.j2}]", "one of the generator's inputs"),
        ("outputs: [{template: a.j2, path: ascend-soc.yaml}]", "inputs"),
        ("outputs: [{target: cpp, path: a}, {target: json, path: ./a}]", "another output"),
        ("outputs: [{target: cpp, path: a}, {target: json, path: a/b}]", "another output"),
        ("enums: [{name: Soc, members: [{name: A, value: 1}]}]", "generated code uses"),
        ("enums: [{name: ValueError, members: [{name: A, value: 1}]}]", "generated code uses"),
        ("enums: [{name: kind, members: [{name: A, value: 1}]}]", "starts with a capital"),
        ("enums: [{name: Generation, members: [{name: A, value: 1}]}]", "<prefix>_GENERATION"),
        ("[{name: 310P, value: 1}]", "starts with a letter or _"),
        ("[{name: of, value: 1}]", "generated code uses"),
        ("[{name: _A_, value: 1}]", "underscores"),
        ("[{name: A, value: 2147483648}]", "too large"),
        ("[{name: A}]", "either `value` or `same_value_as`"),
        ("[{name: A, same_value_as: A}]", "not a member with a `value`"),
        ("[{name: A, value: 1}, {name: A, value: 2}]", "declared twice"),
        ("[{name: A, value: 1}, {name: B, value: 1}]", "`same_value_as: A`"),
        ("[{name: A, value: 1, default: true}, {name: B, value: 2, default: true}]", "default already"),
        ("[{name: A, value: 1, socs: [Ascend910_93]}]", "list it under `families`"),
        ("[{name: A, value: 1, families: [A2]}]", "did you mean 'Ascend910B'?"),
        ("[{name: A, value: 1, socs: [Ascend910B33]}]", "did you mean 'Ascend910B3'?"),
        ("[{name: A, value: 1, socs: [Ascend910B3]}, {name: B, value: 2, families: [Ascend910B]}]", "SoC Ascend910B3 maps to two members, B and A"),
        ("[{name: A, value: 1, families: [MC62]}, {name: B, value: 2, families: [MC62]}]", "two members"),
    ],
)  # fmt: skip
def test_a_bad_config(config, words, cli, here, tmp_path):
    config = f"enums: [{{name: E, members: {config}}}]" if config[0] == "[" else config
    write(here / "ascend-soc.yaml", f"format: 1\n{config}\n")
    write(here / "a.j2", "text")
    (here / "link").symlink_to(tmp_path)
    before = snapshot(tmp_path)
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("ascend-soc.yaml:2:") and words in err
    assert snapshot(tmp_path) == before


def test_a_users_template_is_written_without_a_banner_and_always(cli, here):
    template = """\
{% for soc in socs if soc.ai_cores == 10 %}
{{ soc.id }} {{ soc.name }} {{ soc.family }} {{ enums[1].of(soc).name }} {{ soc.bt_bytes | json }}
{% endfor %}
"""
    write(here / "tools/soc.txt.j2", template)
    output = "outputs: [{template: tools/soc.txt.j2, path: soc.txt}]"
    write(here / "ascend-soc.yaml", FOUR_FAMILIES + ENUMS + output)
    write(here / "soc.txt", "old")
    assert cli("generate").status == 0
    assert (here / "soc.txt").read_text() == "73 Ascend310P1 Ascend310P REST null\n"


@pytest.mark.parametrize(
    "mistake, words",
    [
        ("{{ socs[0].ub_size }}", "no attribute 'ub_size'"),
        ("{{ families[0].soc }}", "prints an unknown value"),
        ("{% for %}", "Expected an expression"),
        ("{{ socs | nope }}", "No filter named 'nope'"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ socs.__class__.__name__ }}", "unsafe"),
        ("{{ socs[0].place.path.read_text() }}", "unsafe"),
        ("{{ socs[0].values.clear() }}", "unsafe"),
        ("{% include '../ascend-soc.yaml' %}", "ascend-soc.yaml"),
        ("{% include 'mistake.j2' %}", "recursion"),
    ],
)
def test_a_mistake_in_a_template(mistake, words, cli, here):
    write(here / "tools/mistake.j2", f"fine\n{mistake}\n")
    write(here / "tools/soc.j2", "{% include 'mistake.j2' %}")
    write(
        here / "ascend-soc.yaml", ALL_OUTPUTS + "  - {template: tools/soc.j2, path: a}"
    )
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("tools/mistake.j2:2: ") and words in err
    assert not (here / "out").exists()


def test_a_release_changes_a_users_files_only_where_content_changes(
    generate, cli, clone
):
    outputs = generate("database: specs\n" + FOUR_FAMILIES)
    with (clone / "specs/families/ascend310b.yaml").open("a") as file:
        file.write("  - {name: Ascend310B9, id: 500}\n")
    replace(clone / "specs/families/ascend910.yaml", "cube_mhz: 1000", "cube_mhz: 1001")
    assert cli("generate", "--check").status == 0
    assert "0.1.0" not in json.dumps(outputs.database)
