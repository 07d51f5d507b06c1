"""Each remedy that `upstream` prints is carried out, and then settles its news."""

import re
import shlex

import pytest
import yaml

from ascend_soc_gen.load import database
from checkouts import CURRENT, PLATFORM, checkout
from distributions import commit
from support import ROOT, replace, run, snapshot, write

A3 = "specs/families/ascend910_93.yaml"


@pytest.fixture
def remedies(report):
    def call(*sources):
        return [
            it["remedy"] for source in report(*sources)[1] for it in source["findings"]
        ]

    return call


def yaml_in(remedy):
    return "".join(re.findall(r"(?m)^(?:[a-z_]+:| ).*\n", remedy + "\n"))


def platform_file(folder, soc, family, more=""):
    text = f"[version]\nSoC_version={soc}\nShort_SoC_version={family}\n{more}"
    write(folder / "runtime" / PLATFORM.replace("Ascend910_9363", soc), text)
    return f"runtime={folder / 'runtime'}"


def test_history_again_and_the_remedies_work(report, cli, clone):
    for family, soc in [("910_93", "Ascend910_9363"), ("950", "Ascend950PR_958d")]:
        path = clone / f"specs/families/ascend{family}.yaml"
        write(path, re.sub(f"  - name: {soc}\n(    .*\n)+", "", path.read_text()))
    replace(clone / "specs/naming.yaml", "[270]", "[]")
    sources = {key: checkout(clone, key) for key in CURRENT}
    news = {it["key"]: it["findings"] for it in report(*sources.values())[1]}
    assert {key: [it["name"] or it["code"] for it in news[key]] for key in news} == {
        "runtime": ["Ascend910_9363"],
        "devkit": [],
        "npuir": ["Ascend950PR_958d"],
        "hccl": [],
        "opbase": [],
        "torch_npu": [],
        "vllm_ascend": [270],
    }

    first, *entry, _ = news["npuir"][0]["remedy"].splitlines(keepends=True)
    assert first.endswith(" specs/families/ascend950.yaml:\n")
    write(path, path.read_text() + "".join(entry))
    assert cli(*shlex.split(news["runtime"][0]["remedy"])[2:]).status == 0
    assert report(sources["runtime"], sources["npuir"])[0] == 0


def test_a_user_gets_a_spec_file_and_it_settles_the_news(report, here):
    source = checkout(here, "vllm_ascend", "ascend960", "ascend910b7")
    [finding] = report(source)[1][0]["findings"]
    write(here / "lab.yaml", "\n".join(finding["remedy"].splitlines()[1:-1]))
    assert "name: Ascend910B7\n    id: 9000" in (here / "lab.yaml").read_text()
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    assert report(source)[0] == 0


def test_the_line_to_run_works_and_cites_the_commit_that_it_reads(
    local_origins, remedies, report, clone
):
    vendors = clone / "vendor's"
    checkout(vendors, "runtime", "9363", "9399")
    replace(local_origins, f"{clone}/runtime", f"{vendors}/runtime")
    commit(vendors / "runtime")
    [remedy] = remedies("runtime")
    write(vendors / "runtime/later", "")
    commit(vendors / "runtime")
    (clone / "tmp").mkdir()
    run("sh", "-c", remedy.removeprefix("Run: "), env={"TMPDIR": clone / "tmp"})
    [source] = report("runtime")[1]
    assert source["status"] == "current" and not snapshot(clone / "tmp")
    assert f"runtime@{source['revision']}" in (clone / A3).read_text()


@pytest.mark.parametrize("order", [1, -1])
def test_two_remedies_take_two_ids(order, remedies, report, cli, clone):
    sources = [
        checkout(clone, "runtime", "9363", "9399"),
        checkout(clone, "torch_npu", "\n};", "Ascend910_9398 = 257 };"),
    ]
    command, entry = remedies(*sources[::order])[::order]
    assert cli(*shlex.split(command)[2:]).status == 0
    write(clone / A3, (clone / A3).read_text() + yaml_in(entry))
    assert "torch_npu_code: 257" in entry and report(*sources)[0] == 0


def test_a_user_is_told_to_import_and_never_to_write(remedies, report, cli, here):
    source = checkout(here, "runtime", "9363", "9399")
    [remedy] = remedies(source)
    status, out, _ = cli(*shlex.split(remedy)[2:])
    assert status == 1 and "--write" not in remedy
    write(here / "lab.yaml", out[out.index("format: 1") :])
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    assert report(source)[0] == 0


def test_an_old_branch_is_suspected(remedies, here):
    source = platform_file(
        here, "Ascend910_9362", "Ascend910_93", "[SoCInfo]\nai_core_cnt=1"
    )
    assert "Check first that this is no old branch" in remedies(source)[0]


def test_a_code_that_moves_is_taken_from_its_old_owner(remedies, report, clone):
    source = checkout(clone, "torch_npu", "\n};", "Ascend910_9361 = 255 };")
    [remedy] = remedies(source)
    assert remedy.startswith(
        f"State `torch_npu_code: 255` for SoC Ascend910_9361 ({A3}"
    )
    assert f"Also take code 255 from SoC Ascend910_9362 ({A3}" in remedy
    replace(clone / A3, "    torch_npu_code: 255\n", "")
    replace(clone / A3, "    id: 109\n", "    id: 109\n    torch_npu_code: 255\n")
    assert report(source)[0] == 0


def test_a_code_that_leaves_a_group(remedies, report, clone):
    source = checkout(clone, "torch_npu", "\n};", "Ascend910_9361 = 270 };")
    assert "Also take code 270 from its group in naming.yaml" in remedies(source)[0]
    replace(clone / "specs/naming.yaml", "[270]", "[]")
    replace(clone / A3, "    id: 109\n", "    id: 109\n    torch_npu_code: 270\n")
    assert report(source)[0] == 0


def test_a_user_moves_a_code_in_a_file_of_their_own(remedies, report, here):
    source = checkout(
        here, "torch_npu", "\n};", "Ascend910_9361 = 255, Ascend950 = 261 };"
    )
    of_family, of_soc = sorted(remedies(source), reverse=True)
    assert str(ROOT) not in of_soc + of_family and "upgrade ascend-soc" in of_family
    write(here / "lab.yaml", yaml_in(of_soc))
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    assert remedies(source) == [of_family]


def test_a_family_and_a_soc_whose_file_has_no_values_yet(remedies, report, clone):
    source = platform_file(
        clone, "Ascend990_9901", "Ascend990", "[AICoreSpec]\ncube_freq=0"
    )
    platform_file(clone, "Ascend990_common", "Ascend990")
    checkout(clone, "runtime")
    family, soc = map(yaml_in, remedies(source))
    write(clone / "specs/families/ascend990.yaml", f"{family}socs:\n{soc}")
    assert report(source)[0] == 0


@pytest.mark.parametrize("values", ["", "[AICoreSpec]\ncube_freq=0"])
def test_the_advice_for_a_new_family_names_what_no_file_has(
    values, remedies, cli, clone
):
    advice = remedies(platform_file(clone, "Ascend990_9901", "Ascend990", values))[0]
    if advice.startswith("Run: "):
        advice = cli(*shlex.split(advice)[2:]).out
    from_files = {
        it.name
        for it in database.load(clone / "specs").all_fields
        if it.vendor or it.formula
    }
    from_files |= {"format", "id", "source", "sources", "note", "socs", "corrections"}
    from_files |= {"instruction_table", "former_names"}
    for path in (ROOT / "specs/families").iterdir():
        keys = yaml.safe_load(path.read_bytes()).keys() - from_files
        assert keys - set(re.findall(r"\w+", advice)) == set()


def test_a_template_with_values_that_we_lack(remedies, report, clone):
    values = "[SoCInfo]\nai_core_cnt=0\nsupport_bf16=0\n[AICoreSpec]\nl1_size=524288"
    source = platform_file(
        clone, "Ascend960DT_common", "Ascend960DT", "NpuArch=9201\n" + values
    )
    checkout(clone, "runtime")
    [remedy] = remedies(source)
    assert remedy.startswith("State `l1_bytes: 512 KiB` for family Ascend960DT (")
    family = clone / "specs/families/ascend960dt.yaml"
    replace(family, "arch: 9201\n", "arch: 9201\nl1_bytes: 512 KiB\n")
    assert report(source)[0] == 0


def test_a_template_with_other_values(report, here):
    values = "[SoCInfo]\nai_core_cnt=20\n[AICoreSpec]\nub_size=1024"
    platform_file(here, "Ascend910_93_common", "Ascend910_93", values)
    [finding] = report(checkout(here, "runtime"))[1][0]["findings"]
    assert (
        finding["message"] == "changed family Ascend910_93: ub_bytes 192 KiB -> 1 KiB"
    )
    assert finding["remedy"].startswith("Upgrade ascend-soc")


def test_a_rename_takes_the_family_with_the_most_matches(report, here):
    for tail in ("9362", "95a1", "95a2"):  # one of an A3, and two in another case
        source = platform_file(here, f"Ascend930_{tail}", "Ascend930")
    [finding] = report(source)[1][0]["findings"]
    assert finding["message"].endswith("Ascend950 -> Ascend930 (SoCs that match: 2)")


def test_a_second_rename_keeps_the_earlier_names(clone, remedies):
    [remedy] = remedies(platform_file(clone, "Ascend930_9599", "Ascend930"))
    advice = yaml.safe_load(yaml_in(remedy))
    assert advice["former_names"] == ["Ascend910_95", "Ascend950"]
    assert advice["socs"][0]["former_names"] == ["Ascend910_9599", "Ascend950PR_9599"]


@pytest.fixture
def renamed(here):
    """A checkout in which A3 has another name, and one more SoC."""
    for tail in ("9362", "9363", "9399"):
        source = platform_file(here, f"Ascend930_{tail}", "Ascend930")
    write(here / "runtime/a.cc", '"Ascend930_9362" "Ascend930"')
    return source


def test_a_renamed_family_keeps_its_ids(clone, renamed, report, cli):
    [finding] = report(renamed)[1][0]["findings"]
    assert finding["message"].startswith("renamed family Ascend910_93 -> Ascend930")
    before = snapshot(clone / "specs")
    status, out, _ = cli("import", "runtime", "--write")
    assert status == 1 and finding["message"] in out and finding["remedy"] in out
    assert snapshot(clone / "specs") == before

    advice = yaml.safe_load(yaml_in(finding["remedy"]))
    assert [soc["id"] for soc in advice["socs"]] == [12, 13]
    for key, indent, entry in [
        ("family", "", advice),
        *(("name", "    ", it) for it in advice["socs"]),
    ]:
        [old] = entry["former_names"]
        replace(
            clone / A3,
            f"{key}: {old}\n",
            f"{key}: {entry[key]}\n{indent}former_names: [{old}]\n",
        )
    assert [it["name"] for it in report(renamed)[1][0]["findings"]] == [
        "Ascend930_9399"
    ]


def test_a_user_can_teach_the_new_names(renamed, remedies, report, here):
    [remedy] = remedies(renamed)
    assert str(ROOT) not in remedy
    write(here / "lab.yaml", yaml_in(remedy))
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    assert [it["name"] for it in report(renamed)[1][0]["findings"]] == [
        "Ascend930_9399"
    ]


def test_a_soc_that_leaves_its_family_is_no_rename(report, here):
    platform_file(here, "Ascend910_9362", "Ascend930")
    [finding] = report(checkout(here, "runtime"))[1][0]["findings"]
    assert (
        finding["message"] == "changed Ascend910_9362: family Ascend910_93 -> Ascend930"
    )
