"""The lower ranks of a report: error logs, and lines that people filled in."""

import random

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
        ("GPU: A2", None),
        ("NPU: 910B x4", None),
        ("芯片：910B4卡", None),
        ("NPU: 910B3\nChip: 310P3", None),
        ("NPU: 910B3 and 910B4", None),
        ("NPU: 910B3 / 310P", None),
        ("NPU: e.g. Ascend 910B3", None),
        ("NPU: not 910B3", None),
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
BEFORE = ["", "8 x ", "4*", "2张", "Huawei ", "昇腾"]
AFTER = ["", " x 8", "x2", " 4卡", "4卡", " 1 card", " (64GB)", " 32G", "-64G", "*1", " 2", "。"]  # fmt: skip


def test_no_way_to_write_a_soc_gives_another():
    chance, answered = random.Random(0), 0
    # With a digit after it, the first generation's name is truly another SoC's.
    socs = [it for it in DATABASE["socs"] if it["soc"] != "Ascend910B"]
    socs += 10 * [it for it in socs if it["family"] in (A2, A3, "Ascend310P")]
    for _ in range(3000):
        soc = chance.choice(socs)
        name = soc["soc"].replace("Ascend", chance.choice(["Ascend", "Ascend ", ""]))
        parts = [chance.choice(LABELS), chance.choice(BEFORE), name]
        text = "".join([*parts, chance.choice(AFTER)])
        assert (found := answer(text)) in (soc["soc"], f"the {soc['family']}", None), text  # fmt: skip
        answered += found == soc["soc"]
    assert answered > 2000
