"""A user's own project: subsets, enums and the config."""

import json
import re
import runpy

import pytest

import ascend_soc
from languages import LANGUAGES, Outputs, identities
from projects import ENUMS, FOUR_FAMILIES, LAB
from support import (
    ALL_OUTPUTS,
    SANITIZE,
    build,
    lint,
    replace,
    run,
    snapshot,
    tool,
    write,
)


def test_init_works_as_it_is_and_with_every_comment_in_use(cli, here):
    assert cli("init").status == cli("generate").status == 0
    assert (
        runpy.run_path("soc/device_type.py")["DeviceType"].from_name("910b3").name
        == "A2"
    )
    assert cli("init").status == 2

    config = here / "ascend-soc.yaml"
    text = config.read_text()
    for start in ("families:", "fields:", "specs:", "header:"):
        text = text.replace(f"\n# {start}", f"\n{start}")
    region = re.search(r"(?m)^# regions:\n(#  .*\n)+", text)[0]
    text = text.replace(region, re.sub("(?m)^# ", "", region))
    write(config, text.replace("  # - {", "  - {"))
    write(here / "soc/lab.yaml", LAB)
    table = "CORES = {\n# ascend-soc begin cores\n# ascend-soc end cores\n}"
    write(here / "mypkg/chips.py", table)
    assert cli("generate").status == 0
    assert runpy.run_path("mypkg/chips.py")["CORES"]["Ascend910B3"] == 20
    assert len(runpy.run_path("soc/soc_table.py")["DeviceType"]) == 4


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
@pytest.mark.parametrize("family", ["Lab9", "SD3403"])
def test_a_subset_with_no_soc_or_no_arch(family, ask, generate, tmp_path):
    outputs = generate(
        f"specs: [lab.yaml]\nfamilies: [{family}]\nfields: []\n",
        lab="family: Lab9\nid: 9000",
    )
    questions, records = outputs.records()
    assert ask(outputs, [*questions, ("910B3", None)], tmp_path) == [
        *records,
        "unsupported",
    ]
    lint("black", "--check", outputs.python)


@pytest.mark.parametrize(
    "fields", ["generation, arch, ub_bytes", "ai_cores, memory_bytes, cube_peak_gflops"]
)
def test_a_small_subset_makes_a_small_clean_file(fields, cli, here):
    output = "outputs: [{target: python, path: soc.py, detect: false}]"
    write(here / "ascend-soc.yaml", f"{FOUR_FAMILIES}fields: [{fields}]\n{output}")
    cli("generate")
    text = (here / "soc.py").read_text()
    assert len(text) <= 34 * 1024 and "subprocess" not in text
    lint("black", "--check", "soc.py")
    run("mypy", "--strict", "soc.py")
    module = runpy.run_path("soc.py")
    with pytest.raises(ValueError, match="code 104 is unsupported"):
        module["from_torch_npu_code"](104)


def test_detection_refuses_a_chip_outside_the_subset(generate, here, monkeypatch):
    module = runpy.run_path(str(generate(FOUR_FAMILIES).python))
    monkeypatch.setenv("SOC_VERSION", "ascend910b")
    monkeypatch.setenv("ASCEND_SOC_KIND", "soc")
    with pytest.raises(module["DetectionError"], match="unsupported") as in_python:
        module["detect"]()
    script = write(
        here / "a.cmake", "include(out/AscendSoc.cmake)\nascend_soc_detect(X)"
    )
    in_cmake = run(tool("cmake"), "-P", script, check=False).stderr
    script = ". out/ascend_soc.sh; ascend_soc_detect X"
    in_shell = run("sh", "-c", script, check=False).stderr
    for message in (str(in_python.value), " ".join(in_cmake.split()), in_shell):
        assert "unsupported: this file has only" in message
        assert "family Ascend910B (A2) with kind family" in message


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
    lint("black", "--check", outputs.python)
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


def test_a_vendored_enum_takes_the_librarys_records(generate, here):
    whole = "enums: [{name: E, members: [{name: A, value: 1, families: [Ascend910B]}, {name: B, value: 2, socs: [Ascend910B4]}]}]\n"
    outputs = generate("families: [Ascend910B]\n" + whole)
    enum = runpy.run_path(str(outputs.python))["E"]
    members = [enum.of(ascend_soc.resolve(it)) for it in ("910b3", "910b4", "310p3")]
    assert members == [enum.A, enum.B, None]
    program = (
        "import ascend_soc, soc_table as it\nown: it.E = it.E.of(it.resolve('a2'))\n"
    )
    program += "other: it.E | None = it.E.of(ascend_soc.resolve('a2'))"
    run("mypy", "--strict", write(here / "out/use.py", program))
    lint("black", "--check", outputs.python)


def test_a_name_is_checked_only_against_the_languages_in_use(cli, here):
    enum = "enums: [{name: E, members: [{name: FD_SETSIZE, value: 1}, {name: template, value: 2}]}]\n"
    write(
        here / "ascend-soc.yaml",
        enum + "outputs: [{target: python, path: a.py, namespace: x}]",
    )
    status, _, err = cli("generate")
    assert (status, err) == (
        0,
        "ascend-soc.yaml:2:40: note: the target python ignores `namespace`\n",
    )
    assert runpy.run_path("a.py")["E"].template.value == 2


def test_an_enum_keeps_its_name_when_a_release_takes_it_too(cli, here):
    names = ["AicVersion", "CannName", "Slice", "WrongHardwareError"]
    enums = [
        {"name": it, "members": [{"name": "MINE", "value": 1, "default": True}]}
        for it in names
    ]
    write(here / "ascend-soc.yaml", f"enums: {json.dumps(enums)}\n{ALL_OUTPUTS}")
    status, _, err = cli("generate")
    assert status == 0 and "<prefix>_AIC_VERSION is set for your enum" in err
    script = '. out/ascend_soc.sh; SOC_VERSION=910b3; ascend_soc_detect N; echo "$N_AIC_VERSION $N_CANN_NAME"'
    assert run("sh", "-c", script).stdout == "MINE MINE\n"
    module = runpy.run_path("out/soc_table.py")
    assert [module[it].MINE.value for it in names] == [1] * 4
    run("mypy", "--strict", "out/soc_table.py")


def test_a_cpp_enum_links_across_releases_and_a_foreign_soc_has_no_name(generate, here):
    config = FOUR_FAMILIES.replace("[", "[Ascend910, ") + "specs: [lab.yaml]\n" + ENUMS
    generate(config, lab="family: Ascend950")
    use = '#include "out/soc.hpp"\nusing namespace ascend_soc;\n'
    old = (
        use
        + "const char* old(NPUDevice it, Soc soc) { return contains(soc) || name(soc) ? nullptr : name(it); }"
    )
    build(write(here / "old.cpp", old), here / "old.o", "-c")
    generate(config, lab=LAB)
    new = (
        use
        + 'const char* old(NPUDevice, Soc);\nint main() { return !equals(old(NPUDevice::A3, Soc::Ascend950PR_95ff), "A2"); }'
    )
    run(build(write(here / "new.cpp", new), here / "program", here / "old.o"))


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


@pytest.mark.parametrize(
    "config, words",
    [
        ("familes: [Ascend950]", "did you mean 'families'?"),
        ("families: [Ascend910BB]", "did you mean 'Ascend910B'?"),
        ("families: [910_9392x]", "did you mean 'Ascend910_93'?"),
        ("families: []", "is empty"),
        ("fields: [ub_size]", "did you mean 'ub_bytes'?"),
        ("specs: [nowhere.yaml]", "there is no file 'nowhere.yaml'"),
        ("database: nowhere", "there is no folder 'nowhere'"),
        ("outputs: [{target: rust, path: a}]", "not one of cmake, cpp, go, json, python, shell"),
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
        ("enums: [{name: Status, members: [{name: A, value: 1}]}]", "choose another name"),
        ("outputs: [{target: cpp, path: a, namespace: index}]", "of the C library"),
        ("outputs: [{target: cpp, path: a, namespace: 'random::b'}]", "of the C library"),
        ("outputs: [{target: go, path: a, namespace: func}]", "name of a Go package"),
        ("outputs: [{target: go, path: a, only: E}]", "unknown enum 'E'"),
        ("outputs: [{template: a.j2, path: a, only: E}]", "`only` needs a `target`"),
        ("outputs: [{target: cpp, path: .git/hooks/pre-commit}]", "version control"),
        ("outputs: [{target: cpp, path: loop}]", "loop of symbolic links"),
        ("outputs: [{target: cpp, path: loop/a}]", "loop of symbolic links"),
        ("outputs: [{template: b.j2, path: a.j2}]", "one of the generator's inputs"),
        ("[{name: FD_SETSIZE, value: 1}]", "macro"),
        ("[{name: a, value: 1}, {name: A, value: 2}]", "becomes EA in Go"),
        ("[{name: A, value: 1, attributes: {x: 1}}, {name: B, value: 2}]", "lacks the attribute 'x'"),
        ("[{name: A, value: 1, attributes: {x: 1}}, {name: B, value: 2, attributes: {x: true}}]", "expected a whole number"),
        ("[{name: A, value: 1, attributes: {x: 1}}, {name: B, same_value_as: A, attributes: {x: 2}}]", "has the attributes of A"),
        ("[{name: A, value: 1, attributes: {X: 1}}]", "lower-case identifier"),
        ("[{name: A, value: 1, attributes: {x: 1.5}}]", "decimal number"),
        ("[{name: A, value: 1, attributes: {x: [1]}}]", "put it in quotes"),
        ("[{name: A, value: 1, attributes: {x: null}}]", "found nothing"),
        ("[{name: A, value: 1, attributes: {value: 1}}]", "generated code uses"),
        ("[{name: A, value: 1, attributes: {class: 1}}]", "keyword"),
        ("[{name: A, value: 1, attributes: {string: 1}}]", "becomes String in Go"),
        ("[{name: A, value: 1, aliases: [x]}, {name: B, value: 2, aliases: [X]}]", "an alias of A already"),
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
        ("[{name: A, value: 1, families: [Ascend910BB]}]", "did you mean 'Ascend910B'?"),
        ("[{name: A, value: 1, socs: [Ascend910B33]}]", "did you mean 'Ascend910B3'?"),
        ("[{name: A, value: 1, families: [MC62]}, {name: B, value: 2, families: [MC62]}]", "two members"),
    ],
)  # fmt: skip
def test_a_bad_config(config, words, cli, here, tmp_path):
    config = f"enums: [{{name: E, members: {config}}}]" if config[0] == "[" else config
    write(here / "ascend-soc.yaml", f"format: 1\n{config}\n")
    write(here / "a.j2", "text")
    write(here / "b.j2", "{% include 'a.j2' %}")
    (here / "loop").symlink_to("loop")
    (here / "link").symlink_to(tmp_path)
    before = snapshot(tmp_path)
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("ascend-soc.yaml:2:") and words in err
    assert snapshot(tmp_path) == before


def test_a_release_changes_a_users_files_only_where_content_changes(
    generate, cli, clone
):
    outputs = generate("database: specs\n" + FOUR_FAMILIES)
    with (clone / "specs/families/ascend310b.yaml").open("a") as file:
        file.write("  - {name: Ascend310B9, id: 500}\n")
    replace(clone / "specs/families/ascend910.yaml", "cube_mhz: 1000", "cube_mhz: 1001")
    assert cli("generate", "--check").status == 0
    assert "0.1.0" not in json.dumps(outputs.database)


def test_a_member_with_a_name_of_two_families_is_told_both(cli, here):
    enums = "enums: [{name: E, members: [{name: A, value: 1, families: [A6]}]}]"
    write(here / "ascend-soc.yaml", enums)
    assert "so list Ascend960DT and Ascend960PR" in cli("validate").err
