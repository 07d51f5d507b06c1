"""The chips of a machine, with their ids and memory."""

import cProfile
import json
import pickle
import pstats
import random

import pytest

import machines
from ascend_soc import (
    DetectionError,
    Device,
    NoDeviceError,
    detect_from,
    devices,
    devices_from,
    parse_npu_smi,
)
from machines import A2_INFO, A3_INFO, BOTH_MEMORIES, OLD_COLUMNS, info, mapping
from support import reference, write

MIB = 2**20
A3 = machines.a3("9392") | {"info": A3_INFO}
MIXED = {
    "info -m": mapping(OLD_COLUMNS, "4,0,0,Ascend 310P3", "4,1,-,Mcu", "5,0,1,Ascend 910B4", "6,0,2,Ascend xxx"),
    "info": info("Device", "Memory-Usage(MB)", (4, "310P3", "0     0", "1800 / 21525")),
}  # fmt: skip
INFO_OF_950 = """\
| NPU ID | Name        | Health        | Power(W)    Temp(C)                          |
|        |             | Bus-Id        | NPU Util(%) Memory-Usage(MB)  HBM-Usage(MB)  |
| 2      | Ascend950PR | OK            | 190.1       55                               |
|        |             | 0000:61:00.0  | 0           0    / 0          5000 / 131072  |
"""


def summary(found):
    return [
        (it.npu_id, it.chip_id, it.logic_id, it.physical_id)
        + (it.spec and it.spec.soc, it.memory_bytes and it.memory_bytes // MIB)
        for it in found
    ]


@pytest.mark.parametrize(
    "answers, expected",
    [
        (A3, [(4, 1, 1, 1, "Ascend910_9392", 65536), (5, 0, 2, 2, "Ascend910_9392", 65535)]),
        (MIXED, [(4, 0, 0, None, "Ascend310P3", 21525), (5, 0, 1, None, "Ascend910B4", None), (6, 0, 2, None, None, None)]),
        (machines.a5("Ascend950PR", "9579") | {"info": INFO_OF_950}, [(2, 0, 2, 0, "Ascend950PR_9579", 131072), (3, 0, 3, 1, "Ascend950PR_9579", None)]),
        ({"info -m": machines.A2_TABLE, "info": A2_INFO}, [(0, 0, 0, None, "Ascend910B3", 65536)]),
        ({"info -m": machines.A2_TABLE, "info": (machines.BUSY, 1)}, [(0, 0, 0, None, "Ascend910B3", None)]),
    ],
)  # fmt: skip
def test_a_machine_and_its_saved_output(answers, expected, bin_folder, monkeypatch):
    monkeypatch.setenv("SOC_VERSION", "Ascend310B1")
    machines.install(bin_folder, answers)
    found = devices()
    assert summary(found) == expected
    assert sorted(machines.calls(bin_folder)) == sorted(answers)
    texts = [it for it in answers.values() if isinstance(it, str)]
    assert devices_from(*texts) == devices_from("".join(texts[::-1])) == found
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_slice_has_its_own_memory():
    text = info("Device", "Memory-Usage(MB)", (7, "310Pvir01", "0  0", "9 / 2690"))
    [device] = devices_from(text)
    assert (device.spec.family, device.slice.ai_cores) == ("Ascend310P", 1)
    assert (device.name, device.memory_bytes) == ("310Pvir01", 2690 * MIB)


def test_the_first_generations_ddr_is_not_its_memory():
    text = info("", BOTH_MEMORIES, (0, "910B", "0", "2000 / 15038   1 / 32768"))
    assert summary(devices_from(text)) == [(0, 0, None, None, "Ascend910B", 32768)]


def test_the_parser_gives_an_a3s_ids():
    ids = [(it.npu_id, it.chip_id, it.physical_id) for it in parse_npu_smi(A3_INFO)]
    assert ids == [(4, 1, 1), (5, 0, 2)]


def test_failures(bin_folder):
    with pytest.raises(NoDeviceError):
        devices()
    for answer, words in [(machines.BUSY, "-8020"), (machines.Script("sleep 9"), "timed out")]:  # fmt: skip
        machines.install(bin_folder, {"info -m": answer})
        with pytest.raises(DetectionError, match=words) as raised:
            devices(timeout=0.5)
        assert not isinstance(raised.value, NoDeviceError)


def test_tables_that_disagree():
    with pytest.raises(DetectionError, match="NPU 0, chip 0: it is 910B4 and 910B3"):
        devices_from(machines.before_a3("Ascend 910B4"), A2_INFO)


@pytest.mark.parametrize(
    "other, words",
    [
        (A3_INFO.replace("1     1", "1     7"), "its Chip Phy-ID is 1 and 7"),
        (A3_INFO.replace("65536", "32768"), "its memory in bytes is"),
    ],
)
def test_ids_or_memory_that_disagree(other, words):
    with pytest.raises(DetectionError, match=f"NPU 4, chip 1: {words}"):
        devices_from(A3_INFO, other)


def test_values_that_change_or_are_not_printed():
    later = A2_INFO.replace("59306", "100").replace("OK", "Alarm")
    idle = A2_INFO.replace("59306", "0").replace("0000:C1:00.0", "NA")
    failed = A2_INFO.replace("59306/ 65536", "0 / 0")
    assert [
        (it.health, it.bus_id, it.memory_used_bytes)
        for text in (A2_INFO + later, idle, failed, machines.A2_TABLE)
        for it in devices_from(text)
    ] == [
        (None, "0000:c1:00.0", None),
        ("OK", None, 0),
        ("OK", "0000:c1:00.0", None),
        (None, None, None),
    ]
    assert Device(0, 0, 0, None, "xxx", None, None, None, None).health is None


def a3_machine(*chips):
    """A chip is its card, its place there, its logic id and its bus."""
    rows = [f"{card},{at},{logic},{logic},Ascend910" for card, at, logic, _ in chips]
    tables = [
        info("Phy-ID", BOTH_MEMORIES, (card, "Ascend910", f"{at} {logic}", "0 / 0 1 / 9"))
        .replace("C1", bus)
        for card, at, logic, bus in chips
    ]  # fmt: skip
    return mapping(machines.A3_COLUMNS, *rows), "".join(tables)


@pytest.mark.parametrize(
    "chips, expected",
    [
        ([(0, 0, 0, "81"), (0, 1, 0, "82")], [(0, 0, 0)]),
        ([(0, 1, 0, "81"), (1, 0, 0, "81")], [(0, 1, 0)]),
        ([(0, 0, 0, "81"), (0, 1, 1, "81")], [(0, 0, 0), (0, 1, 1)]),
        ([(0, 0, 0, "81"), (1, 0, 0, "82")], [(0, 0, None), (1, 0, None)]),
    ],
)
def test_a_die_that_is_printed_twice(chips, expected):
    listed, table = a3_machine(*chips)
    assert [it[:3] for it in summary(devices_from(listed, table))] == expected
    assert len(devices_from(table)) == len(devices_from(listed, table))


def test_cards_with_other_memory_get_a_board_query_of_their_own(bin_folder):
    smaller = INFO_OF_950.replace("| 2 ", "| 3 ").replace("131072", "86016")
    answers = machines.a5("Ascend950PR", "9579") | {"info": INFO_OF_950 + smaller}
    del answers["info -t board -i 3"]
    machines.install(bin_folder, answers)
    assert [it.cann_name for it in devices()] == ["Ascend950PR_9579", None]
    assert devices_from(*answers.values()) == devices()
    board = machines.board(NPU_ID=3, NPU_Name="957c", Chip_Name="Ascend950PR")
    machines.install(bin_folder, answers | {"info -t board -i 3": board})
    assert [it.cann_name for it in devices()] == [
        "Ascend950PR_9579",
        "Ascend950PR_957c",
    ]


def test_cards_that_look_alike_are_each_asked(bin_folder):
    machines.install(bin_folder, machines.a5("Ascend950PR", "957b", "957c"))
    assert [it.cann_name for it in devices()] == [
        "Ascend950PR_957b",
        "Ascend950PR_957c",
    ]


def test_a_cards_own_board_wins_and_boards_that_differ_tell_no_other():
    listed, _ = a3_machine(*[(it, 0, it, "81") for it in range(3)])
    boards = [
        machines.board(NPU_ID=card, NPU_Name=part, Chip_Name="Ascend910")
        for card, part in enumerate(["9392", "9382"])
    ]
    names = [it.cann_name for it in devices_from(listed, *boards)]
    assert names == ["Ascend910_9392", "Ascend910_9382", None]


def test_the_work_for_many_board_queries_grows_linearly():
    def calls(count):
        listed, _ = a3_machine(*[(it, 0, it, "81") for it in range(count)])
        boards = [machines.A3_BOARD.replace(": 4", f": {it}") for it in range(count)]
        with cProfile.Profile() as profile:
            assert len(devices_from(listed, *boards)) == count
        return pstats.Stats(profile).total_calls

    assert calls(200) < 5 * calls(50)


@pytest.mark.parametrize("version, family", [("22.0.4", "Ascend910"), ("24.1.rc3", "Ascend910_93")])  # fmt: skip
def test_an_npu_smi_that_is_older_than_a3(version, family):
    text = f"| npu-smi {version}     Version: {version} |\n{A3_INFO}"
    assert devices_from(text)[0].spec.family == detect_from(text).spec.family == family


def test_the_command(cli, here, bin_folder):
    machines.install(bin_folder, MIXED)
    row = "Ascend310P3 Ascend310P 21525 MiB 1800 MiB OK 0000:c1:00.0"
    assert row in " ".join(cli("devices").out.split())
    saved = write(here / "a.txt", MIXED["info"])
    assert json.loads(cli("devices", "--json", "--from", saved).out) == [
        {"npu_id": 4, "chip_id": 0, "logic_id": 0, "physical_id": None, "name": "310P3"}
        | {"soc": "Ascend310P3", "family": "Ascend310P", "slice": None}
        | {"memory_bytes": 21525 * MIB, "memory_used_bytes": 1800 * MIB}
        | {"health": "OK", "bus_id": "0000:c1:00.0"}
    ]
    assert cli("devices", "--from", write(here / "b.txt", machines.BUSY)).status == 1


def damaged(text, chance):
    """Cut off, without a line or a run of lines, or wrapped."""
    lines = text.splitlines(keepends=True)
    start, width = chance.randrange(len(lines)), chance.randrange(30, 100)
    yield text[: chance.randrange(len(text))]
    yield text[chance.randrange(len(text)) :]
    yield "".join(lines[:start] + lines[start + 1 :])
    yield "".join(f"{line[:width]}\n{line[width:]}" for line in lines)
    yield "".join(f"{line[:width]}\n" for line in lines)


def assert_damage_gives_no_other_value(text):
    whole = [it.as_dict() for it in devices_from(text)]
    chance = random.Random(0)
    for broken in (it for _ in range(60) for it in damaged(text, chance)):
        try:
            found = [it.as_dict() for it in devices_from(broken)]
        except DetectionError:
            continue
        for device in found:
            keys = [it for it in device if it.endswith(("_id", "_bytes"))]
            known = {it: device[it] for it in keys if device[it] is not None}
            assert any(known.items() <= it.items() for it in whole), broken


@pytest.mark.parametrize("text", [A2_INFO, A3_INFO, INFO_OF_950, A3["info -m"]])
def test_damaged_text(text):
    assert_damage_gives_no_other_value(text)


@pytest.mark.slow
def test_every_public_table():
    folder = reference() / "npu-smi"
    tables = 0
    for name, case in json.loads((folder / "cases.json").read_bytes()).items():
        for path in (folder / name / "info.txt", folder / name / "info-m.txt"):
            if not path.exists() or name.startswith("error"):
                continue
            tables += 1
            for device in devices_from(path.read_text()):
                assert (device.spec and device.spec.family) == case["family"], path
                assert bool(device.memory_bytes) == (path.name == "info.txt"), path
            assert_damage_gives_no_other_value(path.read_text())
    assert tables >= 30


def test_an_ascend950s_table_with_another_heading_or_a_lost_line():
    lines = [
        "| NPU ID | Name        | Health       | Power(W)    Temp(C)           Hugepages-Usage(page) |",
        "|        |             | Bus-Id       | NPU Util(%) Memory-Usage(MB)  HBM(MB)               |",
        "| 2      | Ascend950PR | OK           | 90.5        41                0     / 0             |",
        "|        |             | 0000:81:00.0 | 0           0    / 0          5000  / 114688        |",
        "| 3      | Ascend950PR | OK           | 90.5        41                0     / 0             |",
    ]
    found = [(it.logic_id, it.memory_bytes) for it in devices_from("\n".join(lines))]
    assert found == [(2, 112 * 2**30), (3, None)]
