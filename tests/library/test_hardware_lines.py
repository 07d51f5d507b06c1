"""The lower ranks of a report: error logs, and lines that people filled in."""

import itertools

import pytest

import machines
from ascend_soc import DetectionError, detect_from
from support import DATABASE

A2, A3 = "Ascend910B", "Ascend910_93"


def answer(text):
    """The SoC, or else "the" and the family."""
    try:
        spec = detect_from(text).spec
    except DetectionError:
        return None
    return spec.soc or f"the {spec.family}"


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Hardware: Atlas 800T A2 (910B3)", "Ascend910B3"),
        ("NPU: 8 x Ascend 910B3 64GB", "Ascend910B3"),
        ("NPU: 910B3*8", "Ascend910B3"),
        ("NPU: 8×910B4-1", "Ascend910B4-1"),
        ("NPU: Ascend 910B4-1 x 4", "Ascend910B4-1"),
        ("NPU: 910B4 1 card", "Ascend910B4"),
        ("| NPU | 910B2C |", "Ascend910B2C"),
        ("硬件环境：昇腾910B3 8卡", "Ascend910B3"),
        ("【硬件】： Atlas 300i Pro", "the Ascend310P"),
        ("Device: Atlas 200I DK A2", "the Ascend310B"),
        ("NPU: A3", f"the {A3}"),
        ("GPU: Ascend A2", f"the {A2}"),
        ("NPU: 910B\nChip: 910B3", "Ascend910B3"),
        ("NPU: Ascend 950PR 64G", "the Ascend950"),
        ("NPU: 8x910B3", "Ascend910B3"),
        ("NPU: 910B-2 cards", None),
        ("NPU: Ascend910B4-14卡", None),
        ("NPU: 910B\nChip: 310P3", None),
        ("GPU: A2", None),
        ("NPU: 910B x4", None),
        ("芯片：910B4卡", None),
        ("NPU: 910B3\nChip: 310P3", None),
        ("NPU: 910B3 and 910B4", None),
        ("NPU: 910B3 / 310P", None),
        ("NPU: e.g. Ascend 910B3", None),
        ("NPU: not 910B3", None),
        ("NPU: anything but Ascend 910B3", None),
        ("NPU: w/o 910B3", None),
        ("NPU: 910B4 rather than 910B3", None),
        ("NPU: kein 910B3", None),
        ("NPU: != 910B3", None),
        ("NPU: ~~910B3~~", None),
        ("NPU: [ ] 910B3", None),
        ("NPU: 910B3 (unavailable)", None),
        ("硬件：除了昇腾910B3", None),
        ("硬件：910B3以外", None),
        ("NPU: really 310P3\nChip: 910B3", None),
        ("NPU: e.g. 310P3\nChip: 910B3", "Ascend910B3"),
        ("NPU: 8xAscend950DT_9582x2", None),
        ("NPU: ( ) 910B3 (x) other", None),
        ("NPU (not used): 910B3", None),
        ("硬件（非）：910B3", None),
        ("NPU: 0 x 910B3", None),
        ("NPU: 910B3 isn't available", None),
        ("<b>NPU:</b> <code>910B3</code>", "Ascend910B3"),
        ("NPU: “910B3”", "Ascend910B3"),
        ("> ### NPU\n> 910B3", "Ascend910B3"),
        ("硬件：单机八卡昇腾AI处理器910B3", "Ascend910B3"),
        ("NPU: [x] 910B3", "Ascend910B3"),
        ("Hardware: Kunpeng 920 + Ascend 910B3 in our lab", "Ascend910B3"),
        ("NPU: single 910B3", "Ascend910B3"),
        ("硬件：鲲鹏920，单卡910B3", "Ascend910B3"),
        ("硬件：Atlas 800T A2 训练服务器（910B3）", "Ascend910B3"),
        ("Target device: Ascend910B3", None),
        ("Device: 310", None),
        ("Hardware: Atlas 900X A2", None),
        ("soc_version: Ascend910B3", None),
        ("<!-- NPU: 910B3 -->", None),
        ("Unsupported soc version: Ascend910B4-1\nNPU: 310P3", "Ascend910B4-1"),
        ("Unsupported SOC version: Ascend910 9399", f"the {A3}"),
        ("current device socverison Ascend310P3, kernel's Ascend910B1", "Ascend310P3"),
        (machines.A2_INFO + "Unsupported soc version: Ascend310P3", "Ascend910B3"),
        (machines.A2_INFO.replace("910B3", "xxx") + "NPU: 910B4", "Ascend910B4"),
    ],
)
def test_a_line(text, expected):
    assert answer(text) == expected


def test_a_memory_size_is_no_part_of_a_name():
    assert detect_from("NPU: Ascend 950PR 64G").cann_name is None


def test_a_name_with_two_meanings_is_called_so():
    with pytest.raises(DetectionError, match="'Huawei 910B', which has two meanings"):
        detect_from("GPU: Huawei 910B")


@pytest.mark.parametrize(
    "text, soc",
    [
        ("  CANN0: Ascend310P3 (44280 MiB, 43000 MiB free)", "Ascend310P3"),
        ('{"NPU Name": "9392", "Chip ID": "0", "Chip Name": "Ascend910"}', "Ascend910_9392"),
        ("{'NPU Name': 'NA', 'Chip Name': 'Ascend 910B4-1'}", "Ascend910B4-1"),
    ],
)  # fmt: skip
def test_a_tools_word_wins_over_a_typed_name(text, soc):
    assert answer(f"NPU: 910B1\n{text}") == soc


def test_the_source_says_the_rank():
    assert detect_from("NPU: 910B3").source == "stated"
    assert detect_from("Unsupported soc version: Ascend910B3").source == "log"


LABELS = [
    "NPU: ",
    "- **芯片**：",
    "Device (e.g. 310P3): ",
    "### Hardware\n\n",
    "| Chip | ",
]
BEFORE = ["", "8 x ", "8x", "4*", "2张", "Huawei ", "昇腾"]
AFTER = ["", " x 8", "x2", " 4卡", " 1 card", " (64GB)", " 32G", "-64G", "*1", " 2", "。"]  # fmt: skip


@pytest.mark.parametrize("family", [A2, A3, "Ascend310P", "Ascend310B", "Ascend950"])
@pytest.mark.slow
def test_every_way_to_write_a_soc_gives_it(family):
    ways = itertools.cycle(itertools.product(BEFORE, ["Ascend", "Ascend ", ""], LABELS))
    wrong, names = {}, [it["soc"] for it in DATABASE["socs"]]
    for soc in (it["soc"] for it in DATABASE["socs"] if it["family"] == family):
        for after, (before, prefix, label) in zip(2 * AFTER, ways, strict=False):
            text = label + before + soc.replace("Ascend", prefix) + after
            may_be_another = after == "x2" and f"{soc}x" in names
            if answer(text) != (None if may_be_another else soc):
                wrong[text] = answer(text)
    assert wrong == {}


def test_a_count_that_is_glued_to_a_name_gives_no_answer():
    socs = [it["soc"] for it in DATABASE["socs"] if it["family"] in (A2, A3)]
    answers = {soc: answer(f"NPU: {soc}4卡") for soc in socs}
    assert answers == dict.fromkeys(socs)
