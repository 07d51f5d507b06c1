"""`upstream`, on small checkouts and wheels of our own in the vendor's layouts."""

import pytest

from checkouts import CURRENT, HEADER, PLATFORM, checkout, wheel
from distributions import commit
from support import replace, snapshot, write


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
        ("vllm_ascend", "code == 270", "soc in (280,\n 281,)", [(None, 280), (None, 281)]),
        ("vllm_ascend", "code == 270", "290 <= self.soc <= 291", [(None, 290), (None, 291)]),
        ("vllm_ascend", "code == 270", "290 <= soc < 291 or soc in range(300, 301)", [(None, 290), (None, 300)]),
        ("vllm_ascend", "code == 270", "soc >= 290 and soc <= 290  # == 291", [(None, 290)]),
        ("runtime", "9363\nShort_SoC_version=Ascend910_93", "9399\nShort_SoC_version=Ascend910_93\n[AICoreSpec]\ncube_freq=0", [("Ascend910_9399", None)]),
        ("runtime", "910_9363\nShort_SoC_version=Ascend910_93", "990_common\nShort_SoC_version=Ascend990\n[AICoreSpec]\ncube_freq=0", [("Ascend990", None)]),
        ("hccl", "910B3", "910B7", [("Ascend910B7", None)]),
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


@pytest.mark.parametrize("key", sorted(CURRENT.keys() - {"hccl", "opbase"}))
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
        ("(?i)([", "(?u)([", "the regular expression does not work"),
        ("sweep:\n  names", "sweep:\n  name", "unknown key 'name'"),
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


def test_a_list_with_no_sweep_still_opens(report, clone):
    path = clone / "specs/upstream.yaml"
    text = f"upstream:\n  runtime: {{git: x, platform_files: {PLATFORM.rsplit('/', 2)[0]}}}"
    write(path, text)
    write(clone / "runtime/a.cc", '"Ascend123"')
    assert report(checkout(clone, "runtime"))[0] == 0


def test_bad_usage_and_the_vendors_text(cli, here):
    assert "unknown source 'npu'; choose from runtime, " in cli("upstream", "npu").err
    assert cli("upstream", "devkit=").status == 2
    out = cli("upstream", checkout(here, "devkit", "MC62", "\x1b[2J\r::error::")).out
    assert "is not on record" in out and out.replace("\n", "").isprintable()
