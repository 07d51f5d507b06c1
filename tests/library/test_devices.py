"""The chips of a machine, with their ids and memory."""

import json
import pickle
import random

import pytest

import machines
from ascend_soc import (
    DetectionError,
    NoDeviceError,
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


def test_the_command(cli, here, bin_folder):
    machines.install(bin_folder, MIXED)
    assert "Ascend310P3 Ascend310P 21525 MiB" in " ".join(cli("devices").out.split())
    saved = write(here / "a.txt", MIXED["info"])
    assert json.loads(cli("devices", "--json", "--from", saved).out) == [
        {"npu_id": 4, "chip_id": 0, "logic_id": 0, "physical_id": None, "name": "310P3"}
        | {"soc": "Ascend310P3", "family": "Ascend310P", "slice": None}
        | {"memory_bytes": 21525 * MIB}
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
