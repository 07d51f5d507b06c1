"""The block of commands that owners of an NPU paste."""

import pytest

import machines
from ascend_soc import devices
from machines import MACHINES

PRIVATE = (
    "[WARNING] alice@gpu-node-7 /home/alice/ascend/log is closed\n"
    "2026 01 02 gpu-node-7 alice\n"
    + machines.board(Serial_Number="SN102030", VDie_ID="SN102030 5A5A")
)
PROCESSES = "| NPU Chip | Process id | Process name |\n| 0 0 | 7 | alice.py |\n"


@pytest.mark.parametrize(
    "name", ["A2 as A2G3", "310", "A3 after an MCU on card -1", "950 cards of two SoCs"]
)
def test_its_output_is_a_fixture_with_nothing_private(name, bin_folder):
    answers = MACHINES[name].answers | {
        "info": machines.A2_INFO * (name == "A2 as A2G3") + PROCESSES
    }
    machines.install(bin_folder, {key: PRIVATE + it for key, it in answers.items()})
    before, output = devices(), machines.form_output()
    assert [it for it in ("alice", "gpu-node", "SN102030") if it in output] == []
    machines.install(bin_folder, machines.answers_in(output))
    assert devices() == before


def test_a_failure_keeps_its_cause_and_loses_its_path(bin_folder):
    error = (
        "/home/alice/npu-smi: error while loading shared libraries: liburma.so.0: no"
    )
    machines.install(
        bin_folder, {"info": (machines.BUSY, 172), "info -m": (error, 127)}
    )
    assert machines.answers_in(machines.form_output()) == {
        "info": (machines.BUSY.removeprefix("dcmi model ") + "\n", 172),
        "info -m": ("error while loading shared libraries: liburma.so.0\n", 127),
    }


def test_each_card_of_an_ascend950_is_asked_for_its_chip(bin_folder):
    rows = ["2,7,0,0,Ascend950PR", "3,-1,0,1,Ascend950PR"]
    table = machines.mapping(machines.A5_COLUMNS, *rows)
    machines.install(bin_folder, {"info -m": table})
    machines.form_output()
    assert [it for it in machines.calls(bin_folder) if "board" in it] == [
        f"info -t board -i {card}{chip}" for card in (2, 3) for chip in ("", " -c 0")
    ]
