"""`ascend-soc import`."""

import difflib
import re

import pytest
import yaml

from ascend_soc_gen.cann import platform_files
from ascend_soc_gen.load import database
from ascend_soc_gen.support import atomic
from languages import LANGUAGES, Outputs
from support import ASCEND_SOC, ROOT, build, reference, replace, run, snapshot, write

A3 = "specs/families/ascend910_93.yaml"
CITED = "    sources: {cube_mhz: [tl.9362, diag]}\n"


def platform_file(folder, soc="Ascend910_9362", family="Ascend910_93", **changes):
    """Our own file in the vendor's format, with some of Ascend910_9362's figures."""
    text = f"""\
[version]
SoC_version={soc}
Short_SoC_version={family}
NpuArch=2201

[SoCInfo]
ai_core_cnt=20
cube_core_cnt=20
memory_size=68719476736
support_bf16=1

[AICoreSpec]
ub_size=196608

[VectorCoreSpec]
ub_size=1
"""
    for key, value in changes.items():
        line = "" if value is None else f"{key}={value}"
        text = re.sub(f"(?m)^{key}=.*", line, text, count=1)
    return write(folder / f"{soc}.ini", text)


def whole_file(folder, soc, family="Ascend910_93", like="Ascend910_9362", **changes):
    """A file with every key that the database has for a SoC; None leaves a key out."""
    ours = database.load(ROOT / "specs")
    [record] = [it for it in ours.socs if it.name == like]
    sections = {}
    for field in (it for it in ours.all_fields if it.vendor):
        section, key = field.vendor.split(".")
        value = {"soc": soc, "family": family}.get(
            field.name, record.vendor_value(field.name)
        )
        if (value := changes.get(key, 1 if value is True else value)) is not None:
            sections.setdefault(section, []).append(f"{key}={value}")
    rows = ours.instruction_tables[record.instruction_table].rows | changes.get(
        "instructions", {}
    )
    sections["AICoreintrinsicDtypeMap"] = [
        f"{n}=Intrinsic_{it}|{rows[it]}" for n, it in enumerate(rows)
    ]
    text = "".join(f"[{it}]\n" + "\n".join(sections[it]) + "\n" for it in sections)
    return write(folder / f"{soc}.ini", text)


def changed_lines(before, path):
    after = path.read_bytes().decode().splitlines(keepends=True)
    diff = difflib.unified_diff(before.splitlines(keepends=True), after, n=0)
    return "".join(line for line in list(diff)[2:] if line[0] != "@")


def test_the_vendors_releases(cli):
    assert cli("import", reference() / "cann/9.2.0-beta.2").is_clean
    status, out, err = cli("import", reference() / "cann/8.5.0")
    assert status == 1 and "may be older than the specs" in err
    assert "changed Ascend910_9362: memory_bytes 64 GiB -> 32 GiB" in out.splitlines()


def test_a_soc_taken_out_comes_back_in_every_language(cli, clone, tmp_path):
    files = reference() / "cann/9.2.0-beta.2"
    entry = re.compile(r"  - name: Ascend910_9363\n(    .*\n)+")
    write(clone / A3, entry.sub("", (clone / A3).read_text()))
    assert cli("import", files, "--write", "--source", "rt").status == 0
    assert cli("import", files).status == cli("generate").status == 0

    question = [("Ascend910_9363", None)]
    [before] = LANGUAGES[0](Outputs.of_repository(), question, tmp_path)
    for ask in LANGUAGES:
        [after] = ask(Outputs.of_repository(clone / "generated"), question, tmp_path)
        assert after == before | {"torch_npu_code": "", "since_cann": ""}


@pytest.mark.parametrize(
    "folder",
    [
        ".",
        "compiler/data/platform_config",
        "cann-dev",
        "src/platform/platform_config/cann",
        "Ascend/ascend-toolkit/8.1/aarch64-linux/data/platform_config",
    ],
)
def test_it_finds_the_files_of_an_older_release(folder, cli, here):
    platform_file(here / folder, NpuArch=None)
    status, out, _ = cli("import", ".")
    assert status == 0 and out.startswith(
        "platform files: 1; differences: 0; SoCs without"
    )


def test_a_file_as_people_save_it(cli, here):
    write(here / "platform.ini", "[toolkit]\n")
    path = platform_file(here / "compiler/data/platform_config", ai_core_cnt="21 # 核")
    write(
        path,
        "\ufeff"
        + path.read_text()
        .replace("=", " = ")
        .replace("Info]", "Info]#note")
        .replace("\n", " \r\n"),
    )
    assert cli("import", ".").out.startswith(
        "changed Ascend910_9362: ai_cores 20 -> 21\n"
    )


def test_former_names_corrections_and_files_that_are_no_part(cli, here):
    unsaid = dict.fromkeys(["NpuArch", "ai_core_cnt", "cube_core_cnt", "ub_size"])
    platform_file(
        here, "Ascend910_9573", "Ascend910_95", memory_size=135291569824, **unsaid
    )
    platform_file(here, "Ascend910B4-1", "Ascend910B", memory_size=32 * 2**30)
    platform_file(here, "Ascend910_95", "Ascend910_95")
    platform_file(here, "Ascend310P3Vir02", "Ascend310P")
    status, out, _ = cli("import", ".")
    assert status == 0 and out.splitlines()[:-1] == [
        "skipped Ascend310P3Vir02: it is a virtual slice",
        "skipped Ascend910_95: it stands for family Ascend950, not for one SoC",
    ]


def test_a_user_is_given_additions_that_work_and_no_edit_to_our_files(cli, here):
    platform_file(here, "Ascend910_9398", NpuArch=9900, ub_size=1024)
    platform_file(here, "Ascend910_9399", support_bf16="")
    platform_file(here, "Lab1", "Lab", NpuArch=9900)
    platform_file(here, ub_size=1024)
    status, out, _ = cli("import", ".")
    assert status == 1 and "new SoC Ascend910_9399 (family Ascend910_93)" in out
    edits = [it.split("\n", 1) for it in out.split("\n\n")[2:]]
    names = [write(here / head.split(":")[0], text).name for head, text in edits]
    assert names == ["ascend910_93.yaml", "lab.yaml"]
    write(here / "ascend-soc.yaml", f"specs: {names}")
    assert cli("import", ".").out.splitlines()[:-1] == [
        "changed Ascend910_9362: ub_bytes 192 KiB -> 1 KiB"
    ]
    status, _, err = cli("import", ".", "--write")
    assert status == 2 and "`database:`" in err


@pytest.mark.parametrize("start, newline", [("", "\n"), ("\ufeff", "\r\n")])
def test_write_leaves_all_other_lines_as_they_are(start, newline, cli, clone):
    replace(clone / A3, CITED, "")
    replace(clone / A3, "ai_cores: 20", "ai_cores: 20  # 核心")
    before = start + ((clone / A3).read_text() + "\n# The end.").replace("\n", newline)
    write(clone / A3, before)
    platform_file(clone / "cann", ai_core_cnt=21)
    whole_file(clone / "cann", "Ascend910_9399")
    assert cli("import", "cann", "--write", "--source", 'a "beta": 2').status == 0
    assert re.sub(r"id: \d+", "id: N", changed_lines(before, clone / A3)) == """\
-    ai_cores: 20  # 核心
+    ai_cores: 21  # 核心
+    sources: {ai_cores: {text: "a \\"beta\\": 2"}}
+  - name: Ascend910_9399
+    id: N
+    source: {text: "a \\"beta\\": 2"}
+    ai_cores: 20
+    cube_cores: 20
+    vector_cores: 40
+    cube_mhz: 1500
+    l2_bytes: 168 MiB
+    memory_bytes: 64 GiB
""".replace("\n", newline)

    platform_file(clone / "cann", ai_core_cnt=22, cube_core_cnt=22)
    assert cli("import", "cann", "--write").status == cli("import", "cann").status == 0
    entry = yaml.safe_load((clone / A3).read_bytes())["socs"][0]
    unstated = {"text": "origin not stated"}
    assert entry["sources"] == {"ai_cores": unstated, "cube_cores": unstated}


@pytest.mark.parametrize(
    "socs",
    [
        "",
        "socs: []",
        "socs: [{name: Lab1, id: 500, ai_cores: 1},]",
        "socs:\n- {name: Lab1, id: 500}",
        "socs:\n-   name: Lab1\n    id: 500\n    ai_cores:\n    note: |\n      a\n\nnote: b",
        "socs:\n- name: Lab1\n  id: 500\n  note: |\n    a\n    \u3000\n",
    ],
)
def test_write_follows_the_files_own_style(socs, cli, clone):
    path = write(clone / "specs/families/lab.yaml", f"family: Lab\nid: 500\n{socs}")
    for name in ("Lab1", "Lab2"):
        platform_file(clone / "cann", name, "Lab")
    assert cli("import", "cann", "--write").status == cli("import", "cann").status == 0
    first, second = yaml.safe_load(path.read_bytes())["socs"]
    assert (first["ai_cores"], second["id"]) == (20, first["id"] + 1)


@pytest.mark.parametrize(
    "names, changes, words",
    [
        ([], {"ub_size": 1024}, "no longer shares `ub_bytes: 192 KiB`"),
        (["Ascend910_9399"], {"ub_size": ""}, ": add\n  - name: Ascend910_9399"),
        ([], {"memory_size": ""}, "delete memory_bytes from Ascend910_9362"),
        (
            ["Ascend910_9362", "Ascend910B"],
            {},
            "move Ascend910_9362 to family Ascend910B",
        ),
        (
            ["Ascend910B4-1", "Ascend910B"],
            {},
            "has a correction of the old value; delete it",
        ),
        (["Ascend910_9399"], {"NpuArch": 9900}, "arches.yaml: add `- {number: 9900}`"),
    ],
)
def test_other_edits_are_printed(names, changes, words, cli, clone):
    platform_file(clone / "cann", *names, **changes)
    before = snapshot(clone)
    status, out, _ = cli("import", "cann", "--write")
    assert status == 1 and words in out and snapshot(clone) == before


def test_the_printed_file_of_a_new_family_works(cli, clone):
    platform_file(clone / "cann", "Lab1", "Lab", NpuArch=9900)
    platform_file(clone / "cann", "Lab2", "Lab", ai_core_cnt=4)
    text = cli("import", "cann").out.partition("families/lab.yaml: create\n")[2]
    write(clone / "specs/families/lab.yaml", text)
    assert cli("import", "cann").status == 0
    family = yaml.safe_load(text)
    assert (family["ub_bytes"], family["socs"][1]["ai_cores"]) == ("192 KiB", 4)


def test_write_leaves_a_users_additions_alone(cli, clone):
    write(clone / "ascend-soc.yaml", "database: specs\nspecs: [lab.yaml]")
    write(clone / "lab.yaml", "family: Lab\nid: 9000\nsocs: [{name: Lab1, id: 9000}]")
    for name in ("Lab1", "Lab2"):
        platform_file(clone / "cann", name, "Lab")
    before = snapshot(clone)
    status, out, _ = cli("import", "cann", "--write")
    assert "state `ai_cores: 20`" in out and "lab.yaml: add\n  - name: Lab2" in out
    assert status == 1 and snapshot(clone) == before


def test_it_validates_before_it_writes(cli, clone):
    platform_file(clone / "cann", ai_core_cnt=21)
    platform_file(clone / "cann", "Duo1", "Ascend910_93")
    platform_file(clone / "cann", "EOF", "Ascend910_93")
    before = snapshot(clone)
    status, _, err = cli("import", "cann", "--write")
    assert status == 2 and "nothing was written" in err and snapshot(clone) == before


@pytest.mark.parametrize(
    "changes, words",
    [
        (
            {"ai_core_cnt": "2.0"},
            ":7:1: ai_core_cnt: expected a whole number, found '2.0'",
        ),
        ({"memory_size": "96 GB"}, ":9:1: memory_size: expected a whole number"),
        ({"ai_core_cnt": 2**32}, ":7:1: ai_core_cnt: 4294967296 is too large"),
        ({"support_bf16": "maybe"}, ":10:1: support_bf16: expected true or false"),
        ({"ai_core_cnt": "1\nai_core_cnt=2"}, ":8:1: ai_core_cnt is set again"),
        ({"SoC_version": "a b"}, ":2:1: SoC_version: 'a b' is not valid"),
        ({"ub_size": "1\nub_size: 131072"}, ":14:1: expected [section] or key=value"),
        ({"ub_size": "1\nl1_size＝131072"}, ":14:1: expected [section] or key=value"),
        (
            {"ub_size": "1\n[AICoreMemoryRates"},
            ":14:1: expected [section] or key=value",
        ),
        (
            {"ub_size": "1\nL1_size=1"},
            ":14:1: AICoreSpec.L1_size is spelt AICoreSpec.l1_size",
        ),
        (
            {"ub_size": "1\n[AICoreintrinsicDtypeMap]\n0=vadd"},
            ":15:1: expected Intrinsic_name|types",
        ),
        ({"SoC_version": None}, ":1:1: not a platform file"),
    ],
)
def test_a_bad_platform_file(changes, words, cli, here):
    platform_file(here, **changes)
    status, _, err = cli("import", ".")
    assert status == 2 and f"Ascend910_9362.ini{words}" in err


def test_no_files_and_releases_that_disagree(cli, here):
    assert "no platform files" in cli("import", ".").err
    assert "no such file or folder" in cli("import", "nowhere").err
    platform_file(here / "8.5/data/platform_config")
    platform_file(here / "9.0/data/platform_config", ai_core_cnt=21)
    assert "name the folder of one release" in cli("import", ".").err


def test_a_new_soc_inherits_nothing_that_its_file_lacks(cli, clone):
    whole_file(clone / "cann", "Ascend910_9399", support_bf16=None, l1_size=None)
    whole_file(clone / "cann", "Ascend910_9361", support_bf16=None)
    status, out, _ = cli("import", "cann", "--write")
    assert status == 0 and "so unknown: l1_bytes, bf16" in out
    assert "changed Ascend910_9361: bf16 yes -> unknown" in out
    socs = {it.name: it for it in database.load(clone / "specs").socs}
    assert [socs["Ascend910_9399"][it] for it in ("bf16", "l1_bytes", "inf_nan")] == [
        None,
        None,
        True,
    ]
    assert socs["Ascend910_9361"]["bf16"] is None and cli("import", "cann").status == 0


@pytest.mark.parametrize("soc", ["Ascend960PR_common", "Ascend960PR_969A1"])
def test_a_template_is_skipped(soc, cli, here):
    whole_file(here, soc, "Ascend960PR", cube_freq=0)
    status, out, _ = cli("import", ".")
    assert status == 0 and out.startswith(f"skipped {soc}: it is a template")


def test_a_user_gets_an_entry_for_a_soc_known_by_name(cli, here):
    whole_file(
        here,
        "Ascend960PR_969A1",
        "Ascend960PR",
        NpuArch=9202,
        instructions={"vnew": "fp4"},
    )
    text = cli("import", ".").out.partition("in your config\n")[2]
    write(here / "mine.yaml", text)
    write(here / "ascend-soc.yaml", "specs: [mine.yaml]")
    assert (
        "id:" not in text and cli("import", ".").status == cli("validate").status == 0
    )


def test_the_comments_of_a_replaced_citation_stay(cli, clone):
    replace(clone / A3, CITED, "")
    cited = "    sources:\n      ai_cores:  # why\n        - rt  # first\n        # between\n        - rt85\n"
    replace(clone / A3, "    ai_cores: 20\n", "    ai_cores: 20\n" + cited)
    platform_file(clone / "cann", ai_core_cnt=21)
    status, _, err = cli("import", "cann", "--write", "--source", "pt")
    assert status == 0 and "may be older" in err
    assert (
        "      # why\n      # first\n      # between\n      ai_cores: pt\n"
        in (clone / A3).read_text()
    )


def test_a_new_family_and_new_tables_reach_get_instance_by_the_printed_edits(
    cli, clone
):
    whole_file(
        clone / "cann", "Lab1", "Lab", NpuArch=9900, instructions={"vlab": "fp4"}
    )
    whole_file(clone / "cann", "Ascend910_9399", instructions={"vnew": "fp6,fp8"})
    whole_file(clone / "cann", "Ascend910_9362", instructions={"vadd": "true"})
    status, out, _ = cli("import", "cann", "--write")
    assert status == 1 and "changed Ascend910_9362: instructions vadd" in out
    enum, family = (it.partition("\n")[2] for it in out.split("\n\n")[2:])
    with (clone / "specs/enums.yaml").open("a") as file:
        file.write(enum + "\n")
    write(clone / "specs/families/lab.yaml", family)
    assert cli("import", "cann").status == cli("generate").status == 0

    source = """#include "tiling/platform/platform_ascendc.h"
        int main() {
          const auto* lab = platform_ascendc::PlatformAscendCManager::GetInstance("Lab1");
          std::printf("%u", lab->GetCoreNumAiv());
          for (const char* soc : {"Lab1", "Ascend910_9399", "Ascend910_9362"}) {
            auto types = fe::PlatFormInfos(soc).GetAICoreIntrinsicDtype();
            std::printf(" %zu%zu%zu", types["Intrinsic_vlab"].size(), types["Intrinsic_vnew"].size(), types["Intrinsic_vadd"].size());
          }
        }
    """
    program = build(
        write(clone / "a.cpp", source), clone / "a", "-Igenerated/cpp/compat", "-ldl"
    )
    assert run(program).stdout == "40 104 024 001"


def test_of_two_imports_at_once_one_stops(cli, clone, monkeypatch):
    whole_file(clone / "one", "Ascend910_9398")
    whole_file(clone / "two", "Ascend910_9399")

    def read_all(*arguments, then=platform_files.read_all):
        run(*ASCEND_SOC, "import", "two", "--write")
        return then(*arguments)

    monkeypatch.setattr(platform_files, "read_all", read_all)
    status, _, err = cli("import", "one", "--write")
    assert status == 2 and f"{A3}: the file changed since it was read" in err
    assert re.findall("Ascend910_939[89]", (clone / A3).read_text()) == [
        "Ascend910_9399"
    ]


def test_an_import_stops_while_another_writes(cli, clone):
    whole_file(clone / "one", "Ascend910_9398")
    with atomic.alone_in(clone / "specs"):
        assert "another run is changing" in cli("import", "one", "--write").err
    assert cli("import", "one", "--write").status == 0


def test_the_first_file_of_a_soc_corrects_its_spelling(cli, clone):
    platform_file(clone / "cann", "Ascend910-9361")
    status, out, _ = cli("import", "cann", "--write")
    assert status == 1 and "spell its name Ascend910-9361, as CANN does" in out


def test_a_rename_is_in_doubt_while_the_old_family_has_files(cli, here):
    platform_file(here)
    platform_file(here, "Ascend930_9362", "Ascend930")
    out = cli("import", ".").out
    assert "but Ascend910_93 still has files" in out and "skipped" not in out
