"""`upstream`, on small checkouts and wheels of our own in the vendor's layouts."""

import json
import re
import shlex
import zipfile

import pytest

from distributions import commit
from support import replace, run, snapshot, write

DEVKIT = "impl/utils/tiling/platform/platform_ascendc.cpp"
NPUIR = "bishengir/include/bishengir/Dialect/HACC/Targets/NPUTargetSpec.td"
HEADER = "torch_npu/csrc/core/npu/NpuVariables.h"
HARDWARE = "vllm_ascend/device/hardware.py"
PLATFORM = "src/platform/platform_config/cann/Ascend910_9363.ini"
VLLM_WHEEL = "vllm_ascend-{}-cp311-cp311-manylinux_2_34_aarch64.whl"
CURRENT = {
    "runtime": (PLATFORM, "[version]\nSoC_version=Ascend910_9363\nShort_SoC_version=Ascend910_93\n"),
    "devkit": (DEVKIT, 'map = {{"Ascend910B", A}, { "MC62CM12A", "x"}};'),
    "npuir": (NPUIR, 'def A : Base<"Ascend950PR_958d"> {}\ndef B : Base<"Ascend910_9599">;'),
    "torch_npu": (HEADER, "enum class SocVersion {\n UnsupportedSocVersion = -1, // Ascend999,\n Ascend910B4 = 224, Ascend910B4_1, Ascend910_95 = 260, Ascend950 = Ascend910_95,\n};"),
    "vllm_ascend": (HARDWARE, '"""Text."""\n{"910b", "ascend310p3vir01", \'ascend960\'}\n220 <= code <= 225 or code == 270\n'),
}  # fmt: skip


def checkout(folder, key, *changes):
    name, text = CURRENT[key]
    write(folder / key / name, text)
    if changes:
        replace(folder / key / name, *changes)
    return f"{key}={folder / key}"


def wheel(path, members):
    name, version = path.name.split("-")[:2]
    record = f"{name}-{version}.dist-info"
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        archive.writestr(f"{record}/METADATA", metadata)
        archive.writestr(f"{record}/WHEEL", "Wheel-Version: 1.0\n")
        for member, text in members.items():
            archive.writestr(member, text)
    return path


@pytest.fixture
def report(cli):
    """Gives the exit status, and what the JSON says of each source."""

    def call(*arguments):
        status, out, _ = cli("upstream", "--json", *arguments)
        return status, json.loads(out)["sources"]

    return call


def test_what_is_on_record_is_no_news(report, cli, here):
    sources = [checkout(here, key) for key in CURRENT]
    before = snapshot(here)
    current = {"revision": None, "status": "current", "findings": []}
    assert report(*sources) == (0, [{"key": key} | current for key in CURRENT])
    assert cli("upstream", sources[1]).out == "devkit: current\n"
    assert snapshot(here) == before


@pytest.mark.parametrize(
    "key, old, new, expected",
    [
        ("runtime", "=Ascend910_9363", "=Ascend910_9399", [("Ascend910_9399", None)]),
        ("runtime", "93\n", "93\n[SoCInfo]\nai_core_cnt=1\n", [("Ascend910_9363", None)]),
        ("devkit", "MC62CM12A", "Ascend960PR_common", [("Ascend960PR_common", None)]),
        ("devkit", "MC62CM12A", "Atlas 350", [("Atlas 350", None)]),
        ("npuir", "910_9599", "910C_9362", [("Ascend910C_9362", None)]),
        ("torch_npu", "B4_1,", "B4_1, Ascend910B5_1,", [("Ascend910B5-1", 226)]),
        ("torch_npu", "= 224", "= 223", [("Ascend910B4", 223), ("Ascend910B4-1", 224)]),
        ("torch_npu", "\n};", "Ascend960 = 270, Ascend350 };", [("Ascend350", 271)]),
        ("torch_npu", "\n};", "Ascend960 = 0x110 };", [("Ascend960", 272)]),
        ("torch_npu", "\n};", "Ascend960DT = 270, Ascend960DT_966B8 = 270, Ascend960PR };", [("Ascend960PR", 271)]),
        ("vllm_ascend", "ascend960", "ascend123", [("Ascend123", None)]),
        ("vllm_ascend", "<= 225", "<= 227", [(None, 226), (None, 227)]),
    ],
)  # fmt: skip
def test_news(key, old, new, expected, report, here):
    status, [source] = report(checkout(here, key, old, new))
    assert (status, source["status"]) == (1, "news")
    assert [(it["name"], it["code"]) for it in source["findings"]] == expected
    for finding in source["findings"]:
        assert (finding["source"], finding["file"]) == (key, CURRENT[key][0])


def test_a_file_with_only_ignored_names_is_not_current(cli, here):
    write(here / HEADER, "enum class SocVersion { UnsupportedSocVersion = -1 };")
    status, _, err = cli("upstream", "torch_npu=.")
    assert status == 2 and "gives no name but those that are ignored" in err


def test_a_folder_with_only_ignored_socs_is_not_current(cli, clone):
    entry = "  runtime:\n    ignore: [{name: Ascend910_9363, reason: a}]\n"
    replace(clone / "specs/upstream.yaml", "  runtime:\n", entry)
    status, _, err = cli("upstream", checkout(clone, "runtime"))
    assert status == 2 and "platform_config gives no name" in err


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


@pytest.mark.parametrize(
    "key, old, new, words",
    [
        ("runtime", "SoC_version=", "oops ", "expected [section] or key=value"),
        ("devkit", CURRENT["devkit"][1], "", "platform_ascendc.cpp gives no name"),
        ("torch_npu", "SocVersion {", "Version {", "NpuVariables.h gives no name"),
        ("torch_npu", "= 224", "= BASE + 4", "cannot read the value of"),
        ("torch_npu", "Ascend910B4_1", "\n#if A\nB", "cannot read '#if A"),
        ("vllm_ascend", "220 <= code <= 225 or code == 270", "", "gives no code"),
        ("vllm_ascend", "<= 225", "<= 9999", "is too long"),
    ],
)  # fmt: skip
def test_a_damaged_source_fails_and_the_rest_is_reported(
    key, old, new, words, cli, here
):
    other = checkout(here, "npuir", "910_9599", "910_9399")
    status, out, err = cli("upstream", checkout(here, key, old, new), other)
    assert status == 2 and out.startswith(f"{key}: failed\nnpuir: news\n")
    assert err.startswith(f"{key}: ") and words in err


@pytest.mark.parametrize("key", CURRENT)
def test_a_file_that_has_moved(key, report, here):
    status, [source] = report(f"{key}={write(here / 'a/moved', 'x').parent}")
    assert (status, source["status"]) == (2, "failed") and "has moved" in source[
        "error"
    ]
    assert "no such file" in report(f"{key}=gone")[1][0]["error"]


def test_a_wheel_is_read_in_place(report, here):
    members = {f"torch_npu/include/{HEADER}": CURRENT["torch_npu"][1]}
    path = wheel(here / "torch_npu-2.9.0.post2-py3-none-any.whl", members)
    status, [source] = report(f"torch_npu={path}")
    assert (status, source["revision"]) == (0, "2.9.0.post2")

    whole = path.read_bytes()
    middle = whole.index(HEADER.encode()) + len(HEADER) + 9
    for damaged in (whole[:200], whole[:middle] + b"\xff" * 9 + whole[middle + 9 :]):
        path.write_bytes(damaged)
        assert "is damaged" in report(f"torch_npu={path}")[1][0]["error"]
    wheel(path, dict.fromkeys(members, " " * 2**23))
    assert "is over 4 MiB" in report(f"torch_npu={path}")[1][0]["error"]


@pytest.fixture
def local_origins(clone, monkeypatch):
    """The sources are repositories and wheels in this folder."""
    path = clone / "specs/upstream.yaml"
    text = re.sub(r"(\w+):\n    git: .*", rf"\1:\n    git: file://{clone}/\1", path.read_text())  # fmt: skip
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(clone / "wheels"))
    return write(path, text)


def test_it_gets_the_newest_copies(local_origins, report, clone):
    commits = []
    for key in list(CURRENT)[:-1]:
        checkout(clone, key, *(["9363", "9399"] if key == "runtime" else []))
        commit(clone / key)
        commits.append(run("git", "rev-parse", "HEAD", cwd=clone / key).stdout.strip())
    code = "raise SystemExit('it was run')\n" + CURRENT["vllm_ascend"][1]
    for version in ("0.9.0", "0.10.0rc1"):
        wheel(clone / "wheels" / VLLM_WHEEL.format(version), {HARDWARE: code})
    status, sources = report()
    assert [it["revision"] for it in sources] == [*commits, "0.10.0rc1"]
    assert (status, [it["status"] for it in sources]) == (1, ["news"] + 4 * ["current"])
    assert sources[0]["findings"][0]["remedy"].startswith("Run: git clone --depth=1 ")


def test_sources_that_cannot_be_had(local_origins, report, clone, bin_folder):
    status, sources = report("devkit", "vllm_ascend")
    errors = [it["error"].partition(":")[0] for it in sources]
    assert (status, errors) == (2, ["git failed", "pip failed"])
    write(bin_folder / "git", "#!/bin/sh\nsleep 60 & wait").chmod(0o755)
    replace(local_origins, "  devkit:\n", "  devkit:\n    seconds: 1\n")
    assert report("devkit")[1][0]["error"] == "git did not finish in 1 s"


def test_a_link_in_a_repository_is_not_followed(local_origins, report, clone):
    link = write(clone / "devkit" / DEVKIT, "")
    link.unlink()
    link.symlink_to(write(clone / "private", '{"secret", 1}'))
    commit(clone / "devkit")
    assert "gives no name" in report("devkit")[1][0]["error"]


def test_a_folder_inside_another_repository_has_no_revision(report, here):
    source = checkout(here, "devkit")
    commit(here)
    assert report(source)[1][0]["revision"] is None


def test_ignoring_and_a_database_with_no_list(report, clone):
    sources = [
        checkout(clone, "runtime", "9363", "9399"),
        checkout(clone, "vllm_ascend", "== 270", "== 880 or 'ascend123'"),
    ]
    path = clone / "specs/upstream.yaml"
    ignored = "[{name: Ascend910_9399, reason: a}, {name: ascend123, reason: b}, {code: 880, reason: c}]"  # fmt: skip
    write(clone / "runtime" / PLATFORM.replace("9363", "a"), CURRENT["runtime"][1])
    for key in ("runtime", "vllm_ascend"):
        entry = f"  {key}:\n    ignore: {ignored}\n"
        replace(path, f"  {key}:\n", entry)
    assert report(*sources)[0] == 0
    path.unlink()
    assert [len(it["findings"]) for it in report(*sources)[1]] == [1, 2]


@pytest.mark.parametrize(
    "old, new, words",
    [
        (", reason: It stands for no chip.", "", "missing key 'reason'"),
        ("(?P<name>[^", "(?P<nam>[^", "does not work: unknown group name 'name'"),
        ("(?<=B", "(?<=(B", "the regular expression does not work"),
        ("    enum: SocVersion\n", "", "needs one of platform_files, names, enum"),
        ("[impl/", "[../impl/", "write a path inside the source"),
    ],
)
def test_a_fault_in_the_list(old, new, words, cli, clone):
    replace(clone / "specs/upstream.yaml", old, new)
    for command in (["upstream", "npuir=."], ["validate"]):
        status, _, err = cli(*command)
        assert status == 2 and err.startswith("specs/upstream.yaml:") and words in err


def test_bad_usage_and_the_vendors_text(cli, here):
    assert "unknown source 'npu'; choose from runtime, " in cli("upstream", "npu").err
    assert cli("upstream", "devkit=").status == 2
    out = cli("upstream", checkout(here, "devkit", "MC62", "\x1b[2J\r::error::")).out
    assert "is not on record" in out and out.replace("\n", "").isprintable()
