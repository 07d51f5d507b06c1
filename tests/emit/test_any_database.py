"""Databases other than ours: random ones full of hostile text, and ours with additions."""

import json
import random
import re
import shutil

import pytest

from ascend_soc_gen.support import package_paths
from languages import LANGUAGES, PROGRAMS, Outputs, identities
from projects import HOSTILE, hostile_text
from support import (
    ALL_OUTPUTS,
    ASCEND_SOC,
    DATABASE,
    GENERATED,
    ROOT,
    build,
    go_run,
    lint,
    replace,
    run,
    tool,
    write,
)


def random_family(generator, number):
    def figures():
        stated = {
            "cube_target": hostile_text(generator),
            "vector_target": generator.choice(HOSTILE),
            "memory_bytes": generator.choice([0, 2**32, 2**53 - 1]),
            "vector_cores": generator.choice([0, 1, 2**32 - 1]),
            "bf16": generator.choice([True, False]),
        }
        return {key: stated[key] for key in generator.sample(sorted(stated), 3)}

    socs = [
        {"name": f"Lab{number}-{it}", "id": 9000 + 10 * number + it, **figures()}
        for it in range(generator.randrange(4))
    ]
    texts = {key: hostile_text(generator) for key in ("note", "generation", "source")}
    products = [hostile_text(generator) for _ in range(3)]
    family = {"family": f"Lab{number}", "id": 9000 + number, "products": products}
    return family | texts | figures() | {"socs": socs}


@pytest.mark.parametrize("seed", range(2))
def test_text_stays_text_in_every_language(seed, cli, clone, tmp_path):
    generator = random.Random(seed)
    families = [random_family(generator, number) for number in range(8)]
    for family in families:
        write(
            clone / f"{family['family']}.yaml", json.dumps(family, ensure_ascii=False)
        )
    names = [family["family"] for family in families]
    description = json.dumps(hostile_text(generator) + "??/", ensure_ascii=False)
    replace(clone / "specs/fields.yaml", "AI cores.", description)
    config = f"database: specs\nspecs: {[f'{name}.yaml' for name in names]}\n"
    config += f"families: {names}\n" * seed + ALL_OUTPUTS
    config += "  - {templates: templates/markdown, path: out}"
    config_name = hostile_text(generator).replace("/", "") + "*\\"
    assert cli("generate", "--config", write(clone / config_name, config)).status == 0
    assert cli("generate", "--config", config_name, "--check").status == 0

    outputs = Outputs.of_project(clone)
    questions, records = outputs.records()
    products = {name: it["family"] for it in families for name in it["products"]}
    questions += [(name, None) for name in products]
    for ask, program in PROGRAMS:
        answers = ask(outputs, questions, tmp_path, program)
        assert answers[: len(records)] == records
        assert identities(answers[len(records) :]) == [
            ("", it) for it in products.values()
        ]
    assert not (tmp_path / "ran").exists()
    exported = outputs.database["families"][-len(families) :]
    for key in ("note", "generation", "products"):
        assert [it[key] for it in exported] == [it[key] for it in families]
    lint("black", "--check", outputs.python)
    lint(tool("shellcheck"), outputs.shell)

    notes = re.findall("(?m)^Note: (.*)", (clone / "out/socs.md").read_text())
    for note, family in zip(notes[-len(families) :], families, strict=True):
        assert not re.search(r"[`*<>|\[\]&$]", re.sub(r"\\.|<br>", "", note))
        assert re.sub(r"\\(.)", r"\1", note.replace("<br>", "\n")) == family["note"]


def test_a_soc_added_to_a3_appears_in_all_five_replacements(cli, clone):
    with (clone / "specs/families/ascend910_93.yaml").open("a") as file:
        file.write("  - {name: Ascend910_93Z1, id: 500, torch_npu_code: 299,")
        file.write(" ai_cores: 11, cube_cores: 11, vector_cores: 22}\n")
    assert cli("generate").status == 0

    python = "def device_count(): return 1\ndef get_soc_version(): return 299\n"
    write(clone / "torch_npu.py", python + "import torch_npu as npu")
    code = "from ascend_soc.compat import npu_device, platform;"
    code += "print(npu_device.get_npu_device(), platform.Platform('Ascend910_93Z1'))"
    printed = run("python", "-c", code, env={"PYTHONPATH": "generated/python"}).stdout
    assert printed == "NPUDevice.A3 Platform.Ascend910_93Z1\n"

    cmake = "include(generated/cmake/DetermineNpuModel.cmake)\n"
    cmake += "determine_npu_model(model a3)\nmessage(${model})"
    script = write(clone / "test.cmake", cmake)
    result = run(tool("cmake"), "-DSOC_VERSION=910_93z1", "-P", script)
    assert result.stderr == "Ascend910_93Z1\n"

    source = """#include "tiling/platform/platform_ascendc.h"
        using namespace platform_ascendc;
        int main() {
          const PlatformAscendC* real = PlatformAscendCManager::GetInstance("Ascend910_93Z1");
          fe::PlatFormInfos stub("Ascend910_93Z1");
          return real->GetCoreNumAic() != 11 || stub.GetCoreNum() != 22 ||
                 real->GetSocVersion() != SocVersion::ASCEND910B;
        }
    """
    flags = ["-Igenerated/cpp/compat", "-ldl"]
    assert (
        run(build(write(clone / "a.cpp", source), clone / "a", *flags)).returncode == 0
    )


def test_a_field_may_name_a_family(cli, clone, tmp_path):
    with (clone / "specs/fields.yaml").open("a") as file:
        file.write(
            "  - {name: successor, type: family, description: What came next.}\n"
        )
    path = clone / "specs/families/ascend910b.yaml"
    line = replace(path, "simt:", "successor: Nonsense\nsimt:") - 1
    assert (
        f"ascend910b.yaml:{line}:1: successor: unknown family 'Nonsense'"
        in cli("generate").err
    )
    replace(path, "Nonsense", "Ascend910_93")
    for subset, expected in [
        ("", "Ascend910_93"),
        ("families: [Ascend910B, Ascend310P]\n", ""),
    ]:
        write(clone / "ascend-soc.yaml", f"database: specs\n{subset}{ALL_OUTPUTS}")
        assert cli("generate").status == 0
        for ask in LANGUAGES:
            answers = ask(
                Outputs.of_project(clone), [("910B3", None), ("310p", None)], tmp_path
            )
            assert [it["successor"] for it in answers] == [expected, ""]


def test_a_renamed_soc_keeps_its_old_enumerator(cli, clone, tmp_path):
    new = "name: Ascend910B1X\n    former_names: [Ascend910B1]"
    replace(clone / "specs/families/ascend910b.yaml", "name: Ascend910B1", new)
    with (clone / "ascend-soc.yaml").open("a") as file:
        file.write(
            "enums: [{name: E, members: [{name: A, value: 1, socs: [Ascend910B1]}]}]"
        )
    assert cli("generate").status == 0
    outputs = Outputs.of_repository(clone / "generated")
    for ask in LANGUAGES:
        [answer] = ask(outputs, [("910b1", None)], tmp_path)
        assert answer["soc"] == answer["default_soc"] == "Ascend910B1X"

    code = "from ascend_soc import *; from ascend_soc.compat.platform import Platform as P\n"
    code += "assert Soc.Ascend910B1 is Soc('Ascend910B1') is Soc.Ascend910B1X and E.of(Soc.Ascend910B1.spec)\n"
    code += "assert P.Ascend910B1 is P('Ascend910B1') is P.Ascend910B1X"
    run("python", "-c", code, env={"PYTHONPATH": "generated/python"})
    source = f'#include "{outputs.cpp}"\nstatic_assert(ascend_soc::Soc::Ascend910B1 == ascend_soc::Soc::Ascend910B1X, "");'
    build(write(clone / "a.cpp", source), clone / "a.o", "-c")
    main = 'package main\nimport ("fmt"; soc "app/soc")\nfunc main() { fmt.Print(soc.SocAscend910B1) }'
    assert go_run(tmp_path / "renamed", outputs.go, main) == "Ascend910B1X"
    out = cli("diff", GENERATED / "json/ascend_soc.json", outputs.json).out
    assert "SoC Ascend910B1: renamed to Ascend910B1X" in out and "BREAKING" not in out


def test_a_field_needs_only_its_declaration_and_data(cli, clone, tmp_path):
    with (clone / "specs/fields.yaml").open("a") as file:
        file.write(
            "  - {name: dies, type: count, description: Dies., vendor: Die.num}\n"
        )
    replace(clone / "specs/families/ascend950.yaml", "simt:", "dies: 2\nsimt:")
    ini = (
        "[version]\nSoC_version=Ascend910B3\nShort_SoC_version=Ascend910B\n[Die]\nnum=1"
    )
    assert cli("import", write(clone / "a.ini", ini), "--write").status == 0
    assert cli("generate").status == 0

    outputs = Outputs.of_repository(clone / "generated")
    for ask in LANGUAGES:
        answers = ask(
            outputs, [(it, None) for it in ("a5", "910B3", "910B4")], tmp_path
        )
        assert [answer["dies"] for answer in answers] == ["2", "1", ""]
    for page in ("schema/family.schema.json", "markdown/fields.md"):
        assert "Dies." in (clone / "generated" / page).read_text()
        assert "Dies." not in (GENERATED / page).read_text()


def test_a_language_may_have_only_enum_files(cli, clone, monkeypatch):
    monkeypatch.setattr(package_paths, "TEMPLATES", clone / "templates")
    (clone / "templates/go/parts/target.j2").unlink()
    enums = "enums: [{name: E, members: [{name: A, value: 1, default: true}]}]"
    write(
        clone / "ascend-soc.yaml",
        enums + "\noutputs: [{target: go, path: a.go, only: E}]",
    )
    assert cli("generate").is_clean and "func EFromName" in (clone / "a.go").read_text()
    replace(clone / "ascend-soc.yaml", ", only: E", "")
    assert "the target go has only enum files; add `only`" in cli("generate").err


LUA = """
from .base import Language, plain

class Lua(Language):
    name = "lua"
    comment_sign = "--"

    @staticmethod
    def literal(value):
        if value is None:
            return "nil"
        return f"[==[{value}]==]" if isinstance(value, str) else plain(value)
"""


def test_a_new_language_is_one_module_and_one_template(clone):
    generator = shutil.copytree(ROOT / "generator", clone / "generator")
    write(generator / "ascend_soc_gen/emit/languages/lua.py", LUA)
    template = "{{ head }}\nreturn {{ socs[0].soc | lua }}\n"
    write(clone / "templates/lua/parts/target.j2", template)
    write(clone / "ascend-soc.yaml", "outputs: [{target: lua, path: soc.lua}]")
    run(*ASCEND_SOC, "generate", cwd=clone, env={"PYTHONPATH": str(generator)})
    lines = (clone / "soc.lua").read_text().splitlines()
    assert lines[0].startswith("-- ")
    assert lines[-1] == f"return [==[{DATABASE['socs'][0]['soc']}]==]"

    mine = write(clone / "soc.lua", "-- mine\n")
    options = {"cwd": clone, "env": {"PYTHONPATH": str(generator)}, "check": False}
    assert "has no ascend-soc banner" in run(*ASCEND_SOC, "generate", **options).stderr
    assert mine.read_text() == "-- mine\n"
