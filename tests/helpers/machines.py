"""Stand-ins for Ascend machines.

They are composites: each format is public output's, but no public output shows one
machine's whole sequence of commands. Nothing here was recorded on hardware.
"""

import shlex
from typing import NamedTuple

from support import write

OLD_COLUMNS = ["NPU ID", "Chip ID", "Chip Logic ID"]
A3_COLUMNS = [*OLD_COLUMNS, "Chip Phy-ID"]
A5_COLUMNS = ["NPU ID", "Slot ID", "Chip ID", "Chip Phy-ID"]
REFUSAL = "This device does not support input parameter of -c."
BUSY = "dcmi model initialized failed, because the device is used. ret is -8020"
NOISE = "DrvMngGetConsoleLogLevel failed. (g_conLogLevel=3)\n[1] ${x}; $(touch ran) [\n"
NOISE += "2026-01-02 12 00 warning late\n"


def mapping(columns, *rows):
    """The output of `npu-smi info -m`; a row is its cells, separated by commas."""
    lines = [[*columns, "Chip Name"], *(row.split(",") for row in rows)]
    return "".join("\t" + "".join(it.ljust(31) for it in line) + "\n" for line in lines)


def board(**values):
    return "".join(f"\t{key.replace('_', ' '):31}: {values[key]}\n" for key in values)


def before_a3(name, card=0):
    return mapping(OLD_COLUMNS, f"{card},0,0,{name}", f"{card},1,-,Mcu")


def a3(part, name="Ascend910"):
    rows = ["-1,0,-,-,Mcu", "4,1,1,1,Ascend910", "4,2,-,-,Mcu", "5,0,2,2,Ascend910"]
    answer = board(NPU_ID=4, NPU_Name=part, Chip_ID=1, Chip_Name=name)
    return {"info -m": mapping(A3_COLUMNS, *rows), "info -t board -i 4 -c 1": answer}


def a5(name, part):
    answer = board(NPU_ID=2, Product_Name="A310-50", NPU_Name=part, Chip_Name=name)
    listed = mapping(A5_COLUMNS, f"2,7,0,0,{name}", f"3,8,0,1,{name}")
    return {"info -m": listed, "info -t board -i 2": answer}


class Machine(NamedTuple):
    answers: dict  # by arguments: the output, or the output and the exit status
    soc: str = ""
    family: str = ""
    virtual: bool = False
    error: str = ""
    unlisted: str = ""  # what CANN would call a SoC that is not on record


def plain(name, soc, family, card=0, virtual=False):
    return Machine({"info -m": before_a3(name, card)}, soc, family, virtual)


def several(soc, family, *names):
    rows = [f"{card},0,{card},Ascend {name}" for card, name in enumerate(names)]
    return Machine({"info -m": mapping(OLD_COLUMNS, *rows)}, soc, family)


# A chip name and an NPU name, and what they are together.
DCMI = [
    ("Ascend910", "9392", "Ascend910_9392"),
    ("Ascend910", "9399", "Ascend910_93"),
    ("Ascend910", "9599", "Ascend910_93"),
    ("Ascend910", "NA", "Ascend910_93"),
    ("Ascend950PR", "957b", "Ascend950PR_957b"),
    ("910B4", "1", "Ascend910B4"),
    ("910B", "", "Ascend910B"),
]
MACHINES = {
    "310": plain("MiniD", "Ascend310", "Ascend310", card=215),
    "310B": plain("Ascend 310B4", "Ascend310B4", "Ascend310B"),
    "310P on card 32896": plain(
        "Ascend 310P3", "Ascend310P3", "Ascend310P", card=32896
    ),
    "310P as I2": plain("Alan I2", "", "Ascend310P"),
    "first generation": plain("Ascend 910B", "Ascend910B", "Ascend910"),
    "A2": plain("Ascend 910B4-1", "Ascend910B4-1", "Ascend910B"),
    "A2 as A2G3": plain("Alan A2G3", "Ascend910B3", "Ascend910B"),
    "A2 not on record": plain("Ascend 910B9", "", "Ascend910B")._replace(
        unlisted="Ascend910B9"
    ),
    "a slice of an A2 not on record": plain(
        "Ascend 910B5-1vir01", "", "Ascend910B", virtual=True
    )._replace(unlisted="Ascend910B5-1"),
    "a slice of the first generation": plain(
        "Ascend 910vir08", "", "Ascend910", virtual=True
    ),
    "slices of two sizes": several(
        "Ascend910B3", "Ascend910B", "910B3vir05_1c_16g", "910B3vir10_3c_32g"
    )._replace(virtual=True),
    "a chip, then a slice of one": several(
        "Ascend910B3", "Ascend910B", "910B3", "910B3vir05_1c_16g"
    )._replace(virtual=True),
    "colours": Machine(
        {"info -m": before_a3("\x1b[32mAscend 910B3\x1b[0m")},
        "Ascend910B3",
        "Ascend910B",
    ),
    "slice": plain(
        "Ascend 910B4vir05_1c_8g", "Ascend910B4", "Ascend910B", virtual=True
    ),
    "A3 after an MCU on card -1": Machine(a3("9392"), "Ascend910_9392", "Ascend910_93"),
    "A3 in two words": Machine(
        a3("9392", "Ascend 910"), "Ascend910_9392", "Ascend910_93"
    ),
    "A3 not on record": Machine(
        a3("9399"), "", "Ascend910_93", unlisted="Ascend910_9399"
    ),
    "A3 with no part": Machine(a3("NA"), "", "Ascend910_93"),
    "A3 with another family's part": Machine(a3("9599"), "", "Ascend910_93"),
    "A3 that refuses -c": Machine(
        a3("9392") | {"info -t board -i 4 -c 1": (REFUSAL, 215)}, "", "Ascend910_93"
    ),
    "950PR": Machine(a5("Ascend950PR", "9579"), "Ascend950PR_9579", "Ascend950"),
    "950DT": Machine(a5("Ascend950DT", "95A1"), "Ascend950DT_95A1", "Ascend950"),
    "noise and CRLF": Machine(
        {"info -m": (NOISE + before_a3("Ascend 910B3") + NOISE).replace("\n", "\r\n")},
        "Ascend910B3",
        "Ascend910B",
    ),
    "a 3559 first": Machine(
        {"info -m": mapping(OLD_COLUMNS, "0,0,-,3559", "0,1,0,MiniD")},
        "Ascend310",
        "Ascend310",
    ),
    "two SoCs of a family": several("", "Ascend910B", "910B4", "910B4-1"),
    "a PR and a DT": several("", "Ascend950", "Ascend950PR", "Ascend950DT"),
    "two families": several("", "", "910B4", "310P3")._replace(
        error="different chips: 910B4, 310P3"
    ),
    "killed halfway": Machine(
        {
            "info -m": (
                before_a3("Ascend 910B").rpartition("910B")[0] + "910B",
                "$(kill -SEGV $$)",
            )
        },
        error="killed by a signal",
    ),
    "unknown chip": Machine({"info -m": before_a3("Ascend xxx")}, error="'xxx'"),
    "only an MCU": Machine({"info -m": before_a3("Mcu")}, error="names no chip"),
    "busy": Machine({"info -m": (NOISE + BUSY, 172)}, error="ret is -8020"),
    "failure with exit 0": Machine({"info -m": "ret is -9005"}, error="ret is -9005"),
    "hang": Machine({"info -m": None}, error="timed out after 1 s"),
}


def install(folder, answers):
    """Writes an npu-smi that logs its arguments to `calls`; an answer of None hangs."""
    lines = ["#!/bin/sh", f'echo "$*" >> {folder}/calls', 'case "$*" in']
    for arguments, answer in answers.items():
        text, status = answer if isinstance(answer, tuple) else (answer, 0)
        action = "sleep 20" if text is None else f"printf '%s\\n' {shlex.quote(text)}"
        lines.append(f'"{arguments}") {action}; exit {status} ;;')
    lines += [f'*) echo "{REFUSAL}"; exit 215 ;;', "esac"]
    write(folder / "calls", "")
    write(folder / "npu-smi", "\n".join(lines) + "\n").chmod(0o755)


def calls(folder):
    return (folder / "calls").read_text().splitlines()
