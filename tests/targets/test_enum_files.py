"""Enum files: clean, and with the full file's answers."""

import random
import re
import runpy

import pytest

import enum_files
from enum_files import FILES, FOUR_MEMBERS, LANGUAGES, as_text, config
from languages import mutated
from projects import hostile_text
from support import DATABASE, GENERATED, build, go_run, lint, run, snapshot, tool, write

RECORDS = DATABASE["families"] + DATABASE["socs"]
WITH_ALIAS = [FOUR_MEMBERS[0] | {"aliases": ["910b"]}, *FOUR_MEMBERS[1:]]


@pytest.fixture
def generate(cli, here):
    def call(members, **more):
        write(here / "ascend-soc.yaml", config(members, **more))
        status, _, err = cli("generate")
        assert status == 0, err
        return here / "out"

    return call


def assert_clean_python(path):
    for width in (88, 120):
        lint("black", "--check", "--diff", "--line-length", width, path)
        run("ruff", "format", "--isolated", "--diff", "--line-length", width, path)
    run("ruff", "check", "--isolated", "--select", "E,F,B,I,UP,SIM", path)
    run("mypy", "--strict", path)


@pytest.mark.parametrize("name", ["DeviceType", "AscendAcceleratorKind"])
@pytest.mark.parametrize("detect", ["true", "false"])
def test_the_files_are_clean(name, detect, cli, here):
    outputs = "".join(
        f"  - {{target: {target}, path: a/b/c/{file}, only: {name}, detect: {detect}}}\n"
        for target, file in FILES.items()
    )
    enum = f"{{name: {name}, fields: [ub_bytes, arch], members: {WITH_ALIAS}}}"
    write(here / "ascend-soc.yaml", f"enums: [{enum}]\noutputs:\n{outputs}")
    assert cli("generate").status == 0
    folder = here / "a/b/c"
    for file in FILES.values():
        text = (folder / file).read_text()
        # In shell, every variable has the enum's name, which may be long.
        if name == "DeviceType" or file != "d.sh":
            assert max(map(len, text.expandtabs(4).splitlines())) <= 120
        assert "Ascend910_93??" in text and "set --" not in text
    assert_clean_python(folder / "d.py")
    lint(tool("shellcheck"), folder / "d.sh")
    assert run(tool("gofmt"), "-d", folder / "d.go").stdout == ""
    for compiler in ("c++", "clang++"):
        source = write(folder / "a.cpp", '#include "d.hpp"\n')
        build(source, folder / "a.o", "-c", compiler=compiler)


def random_members(generator):
    """Members over families with and without patterns, and over single SoCs."""
    families = [it["family"] for it in DATABASE["families"] if it["id"] <= 12]
    socs = [it["soc"] for it in DATABASE["socs"] if it["family"] in families]
    members = [
        {"name": f"M{it}", "value": it - 1, "families": [], "socs": []}
        for it in range(4)
    ]
    for key, names, count in [("families", families, 8), ("socs", socs, 20)]:
        for name in generator.sample(names, count):
            generator.choice(members)[key].append(name)
    members[2]["default"] = generator.random() < 0.5
    return members


@pytest.mark.parametrize("seed", range(4))
def test_an_enum_file_gives_the_member_that_the_full_file_gives(seed, generate, here):
    generator = random.Random(seed)
    members = random_members(generator)
    subset = (
        {"families": [it["family"] for it in DATABASE["families"][1:9]]}
        if seed == 3
        else {}
    )
    write(
        here / "lab.yaml",
        "family: Lab\nid: 9000\nshapes: [910b7X]\naliases: ['a*[;.', 'b?', 310p9]",
    )
    members[seed]["families"].append("Lab")
    folder = generate(members, specs=["lab.yaml"], **subset)
    full = runpy.run_path(str(here / "full/d.py"))
    default = next((it["value"] for it in members if it.get("default")), None)

    def expected(text, kind):
        try:
            member = full["DeviceType"].of(full["resolve"](text, kind))
        except ValueError:
            return None if default is None else [str(default)]
        return member and [str(member.value)]

    names = [
        name
        for it in RECORDS
        for name in [
            it["soc"] or it["family"],
            *it.get("former_names", []),
            *it.get("aliases", []),
        ]
    ]
    texts = generator.sample(names, 120) + [
        "a*[;.",
        "ab[;.",
        "b?",
        "bb",
        "910b#",
        "310p9",
        "910b7c",
        "910b8c",
        "a2" + " " * 511,
    ]
    texts += [mutated(generator.choice(names), generator) for _ in range(200)]
    # An enum file knows no other prefix than Ascend.
    texts = [it for it in texts if not re.search("(?i)昇腾|huawei", it)]
    kinds = [None, "soc", "family", "chip"]
    questions = [(text, generator.choice(kinds)) for text in texts]
    questions += [
        (text, kind)
        for text in ("910", "910b", "910vir08", "910bvir02", "310")
        for kind in kinds
    ]
    answers = [expected(*question) for question in questions]
    assert len({str(it) for it in answers}) >= 4
    for ask in LANGUAGES:
        assert list(
            zip(questions, ask(folder, questions, members), strict=True)
        ) == list(zip(questions, answers, strict=True))
    enum = runpy.run_path(str(folder / "d.py"))["DeviceType"]
    for code in range(95, 265):
        try:
            member = full["DeviceType"].of(full["from_torch_npu_code"](code))
        except ValueError:
            member = None
        found = enum.from_torch_npu_code(code)
        assert (found and found.value) == (member.value if member else default)


def test_a_long_list_is_wrapped_in_cmake(cli, here):
    ops = [f"operator_{number}" for number in range(40)]
    member = (
        f"{{name: A2, value: 0, families: [Ascend910B], attributes: {{ops: {ops}}}}}"
    )
    output = "{target: cmake, path: a.cmake, only: DeviceType}"
    write(
        here / "ascend-soc.yaml",
        f"enums: [{{name: DeviceType, members: [{member}]}}]\noutputs: [{output}]",
    )
    assert cli("generate").status == 0
    assert max(map(len, (here / "a.cmake").read_text().splitlines())) <= 120
    script = (
        'include(a.cmake)\ndevice_type_from_name(N a2)\nmessage("${N_DEVICE_TYPE_OPS}")'
    )
    printed = run("cmake", "-P", write(here / "b.cmake", script), cwd=here).stderr
    assert printed.strip().split(";") == ops


def test_aliases_count_only_without_a_kind(generate):
    folder = generate(WITH_ALIAS)
    questions = [
        ("910Bvir02", None),
        ("910Bvir02", "chip"),
        ("Ascend910B", None),
        ("910b", "soc"),
        ("910b", "chip"),
        ("Atlas 800T A2", None),
    ]
    expected = [["0"], None, ["0"], None, None, None]
    for ask in LANGUAGES:
        assert ask(folder, questions, WITH_ALIAS) == expected
    assert enum_files.ask_cpp(folder, questions, WITH_ALIAS, "clang++") == expected
    assert enum_files.ask_cmake(folder, questions, WITH_ALIAS, "cmake3.14") == expected
    assert enum_files.ask_shell(folder, questions, WITH_ALIAS, "bash") == expected


def test_an_alias_of_a_name_whose_slices_have_one_kind(generate):
    members = [
        FOUR_MEMBERS[0] | {"aliases": ["910"]},
        {"name": "OLD", "value": 9, "families": ["Ascend910"]},
        FOUR_MEMBERS[1],
    ]
    folder = generate(members)
    questions = [("910vir08", None), ("910vir08", "chip"), ("910", "chip")]
    for ask in LANGUAGES:
        assert ask(folder, questions, members) == [["0"], ["9"], ["1"]]


def test_every_code_in_cpp_and_go_and_a_file_beside_the_librarys_header(generate, here):
    folder = generate(FOUR_MEMBERS)
    enum = runpy.run_path(str(folder / "d.py"))["DeviceType"]
    members = {code: enum.from_torch_npu_code(code) for code in range(300)}
    expected = "".join(f"{code} {it.name}\n" for code, it in members.items() if it)
    assert "220 A2" in expected and "256 A3" in expected
    source = """#include <ascend_soc/soc.hpp>
        #include <stdio.h>
        #include "d.hpp"
        using namespace ascend_soc;
        int main() {
          for (int code = 0; code < 300; ++code) {
            const MaybeDeviceType found = device_type_from_torch_npu_code(code);
            if (found.has_value()) printf("%d %s\\n", code, name(found.value()));
          }
          return device_type_from_name("a3") != DeviceType::A3 || !(device_type_from_name(nullptr) != DeviceType::A2);
        }
    """
    include = f"-I{GENERATED}/cpp/include"
    assert (
        run(build(write(folder / "a.cpp", source), folder / "a", include)).stdout
        == expected
    )
    main = """package main
        import ("fmt"; soc "app/soc")
        func main() {
          for code := 0; code < 300; code++ {
            if member, ok := soc.DeviceTypeFromTorchNPUCode(code); ok { fmt.Println(code, member) }
          }
        }"""
    assert go_run(here / "go", folder / "d.go", main) == expected


def test_two_libraries_each_keep_their_own_cpp_enum(generate, here):
    for library, batch in [("one", 1), ("two", 2)]:
        member = FOUR_MEMBERS[0] | {"value": batch, "attributes": {"batch": 10 * batch}}
        write(here / f"{library}.hpp", (generate([member]) / "d.hpp").read_text())
        code = f"""#include "{library}.hpp"
            int {library}() {{ return int(batch(ascend_soc::device_type_from_name("a2").value())); }}"""
        write(here / f"{library}.cpp", code)
    main = write(
        here / "main.cpp", "int one(), two();\nint main() { return one() + two(); }"
    )
    program = build(main, here / "a", "one.cpp", "two.cpp", "-O0")
    assert run(program, check=False).returncode == 30
    both = '#include "one.hpp"\n#include "one.hpp"\n#include "two.hpp"\n'
    result = run("c++", "-fsyntax-only", "-xc++", "-", input=both, check=False)
    assert (
        result.stderr.count("error: ") == 1
        and "two different DeviceType" in result.stderr
    )


@pytest.mark.parametrize(
    "full, enum_file, remedy",
    [
        (
            "target: cpp, path: a.hpp",
            "target: cpp, path: b/b.hpp",
            "another `namespace`",
        ),
        ("target: go, path: a.go", "target: go, path: b.go", "another folder"),
        ("target: cpp, path: a.hpp", "target: cpp, path: b.hpp, namespace: b", ""),
        ("target: go, path: a.go", "target: go, path: b/b.go", ""),
    ],
)
def test_an_enum_file_beside_the_full_file_of_its_enum(
    full, enum_file, remedy, cli, here
):
    outputs = f"outputs: [{{{full}}}, {{{enum_file}, only: E}}]"
    write(
        here / "ascend-soc.yaml",
        f"enums: [{{name: E, members: {FOUR_MEMBERS}}}]\n{outputs}",
    )
    status, _, err = cli("generate")
    assert status == 0 and remedy in err
    assert ("do not compile together" in err) == bool(remedy)


def test_an_enum_that_stands_for_nothing(generate):
    members = [{"name": "ANY", "value": 1, "default": True}]
    folder = generate(members)
    assert [ask(folder, [("x", None)], members) for ask in LANGUAGES] == [[["1"]]] * 5
    assert_clean_python(folder / "d.py")


def test_a_soc_that_fits_its_familys_pattern_changes_no_enum_file(generate, clone):
    folder = generate(WITH_ALIAS, database="specs")
    before = snapshot(folder)
    for number, name in enumerate(
        ["Ascend910_9399", "Ascend950PR_95ff", "Ascend910B7", "Ascend310B9"]
    ):
        family = re.sub("99$|PR.*|[0-9]$", "", name, count=1).lower()
        with (clone / f"specs/families/{family}.yaml").open("a") as file:
            file.write(f"  - {{name: {name}, id: {500 + number}}}\n")
    assert snapshot(generate(WITH_ALIAS, database="specs")) == before
    assert "Ascend950PR_95ff" in (clone / "full/d.py").read_text()


@pytest.mark.parametrize("folder", ["out", "full"])
@pytest.mark.parametrize("seed", range(2))
def test_attributes_keep_their_types_and_their_text(seed, folder, generate, here):
    generator = random.Random(seed)

    def item():
        return re.sub(r"[\n\[\]]", "", hostile_text(generator)) + "."

    def attributes(index):
        return {
            "image": [
                "",
                hostile_text(generator),
                "word " * 17,
                hostile_text(generator) * 9,
            ][index],
            "max_batch": [0, -1, 2**53 - 1, 256][index],
            "bind_irq": index % 2 == 0,
            "ops": [[], ["x" * 75], [item() for _ in range(9)], ["mla"]][index],
        }

    members = [
        it | {"attributes": attributes(index)} for index, it in enumerate(FOUR_MEMBERS)
    ]
    members += [
        {
            "name": "OLD",
            "same_value_as": "A3",
            "families": ["Ascend910"],
            "default": seed == 1,
        }
    ]
    generate(members)
    questions = [(it, None) for it in ("a2", "a3", "310p", "a5", "910a")]
    expected = [
        as_text(it["value"], it["attributes"].values())
        for it in [*members[:4], members[1]]
    ]
    for ask in LANGUAGES:
        assert ask(here / folder, questions, members) == expected, ask
    assert enum_files.ask_cpp(here / folder, questions, members, "clang++") == expected
    assert not (here / folder / "ran").exists()
    assert runpy.run_path(f"{folder}/d.py")["DeviceType"].A5.ops == ("mla",)
    lint(tool("shellcheck"), here / folder / "d.sh")
    if folder == "out":
        assert_clean_python(here / "out/d.py")
    else:
        lint("black", "--check", "full/d.py")
