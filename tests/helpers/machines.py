"""Stand-ins for Ascend machines.

They are composites: each format is public output's, but no public output shows one
machine's whole sequence of commands. Nothing here was recorded on hardware.
"""

import re
import shlex
from typing import NamedTuple

import yaml

from support import ROOT, run, write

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


def a5(name, *parts):
    """A card for each part, and at least two. A part may also be a whole answer."""
    parts = parts if parts[1:] else 2 * parts
    rows = [f"{2 + place},{7 + place},0,{place},{name}" for place in range(len(parts))]
    answers = {"info -m": mapping(A5_COLUMNS, *rows)}
    for card, part in enumerate(parts, 2):
        if type(part) is str:
            part = board(
                NPU_ID=card, Product_Name="A310-50", NPU_Name=part, Chip_Name=name
            )
        answers[f"info -t board -i {card}"] = part
    return answers


class Script(str):
    """An answer that is shell code."""


def printing(text, then=""):
    return Script(f"printf '%s\\n' {shlex.quote(text)}; {then}")


class Machine(NamedTuple):
    answers: dict  # by arguments: the output, the output and exit status, or a Script
    soc: str = ""
    family: str = ""
    virtual: bool = False
    error: str = ""
    unlisted: str = ""  # what CANN would call a SoC that is not on record
    why: str = ""  # words of the remark, where only the family is known
    seconds: str = ""  # ASCEND_SOC_TIMEOUT


def plain(name, soc, family, card=0, virtual=False):
    return Machine({"info -m": before_a3(name, card)}, soc, family, virtual)


def several(soc, family, *names):
    rows = [f"{card},0,{card},Ascend {name}" for card, name in enumerate(names)]
    return Machine({"info -m": mapping(OLD_COLUMNS, *rows)}, soc, family)


def a3_with_board(answer, soc="", **more):
    answers = a3("9392") | {A3_QUERY: answer}
    return Machine(answers, soc, "Ascend910_93", **more)


def a2(answer):
    return Machine({"info -m": answer}, "Ascend910B3", "Ascend910B")


BAD_TIME_LIMITS = ["abc", "5s", "2.5", "0", "05", "1000000"]
A2_TABLE = before_a3("Ascend 910B3")
A3_QUERY = "info -t board -i 4 -c 1"
A3_BOARD = a3("9392")[A3_QUERY]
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
    "a slice of a 310P": plain("Ascend 310Pvir01", "", "Ascend310P", virtual=True),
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
    "A3 with no part": Machine(a3("NA"), "", "Ascend910_93", why="names no SoC"),
    "A3 with another family's part": Machine(
        a3("9599"), "", "Ascend910_93", why="names no SoC"
    ),
    "A3 that refuses -c": a3_with_board((REFUSAL, 215), why="parameter of -c"),
    "A3 whose board query fails in silence": a3_with_board(("", 211), why="status 211"),
    "A3 whose board query answers and fails": a3_with_board(
        (A3_BOARD, 1), "Ascend910_9392"
    ),
    "A3 whose board query answers and hangs": a3_with_board(
        printing(A3_BOARD, "sleep 20"), why="timed out", seconds="1"
    ),
    "A3 whose board is a slice": Machine(
        a3("9392vir06_1c_16g"), "Ascend910_9392", "Ascend910_93", virtual=True
    ),
    "A3 in a table with slots": Machine(
        {"info -m": mapping(A5_COLUMNS, "4,7,1,0,Ascend910"), A3_QUERY: A3_BOARD},
        "Ascend910_9392",
        "Ascend910_93",
    ),
    "a good table and status 1": a2((A2_TABLE, 1)),
    "a child that keeps the pipe open": a2(
        printing(A2_TABLE, "sleep 9 & true")
    )._replace(seconds="5"),
    "a terminal's reset": a2(before_a3("Ascend 910B3\x1b(B\x1b[m")),
    "grep's colours": a2(before_a3("Ascend \x1b[01;31m\x1b[K910B3\x1b[m\x1b[K")),
    "a cleared line and a hidden cursor": a2("\x1b[2K\x1b[?25l" + A2_TABLE),
    "numbers before the table": a2("1 2 3 done\n" + A2_TABLE),
    "dashes under the heading": a2(
        A2_TABLE.replace("\n", "\n--- --- --- ---\n- - - -\n", 1)
    ),
    "a date after the table": a2(A2_TABLE + "2026 01 02 log rotated\n2026 11 12 up"),
    "no heading": a2(A2_TABLE.partition("\n")[2]),
    "many short warnings, each written alone": a2(
        Script('for _ in $(seq 2500); do echo "warn"; done; ' + printing(A2_TABLE))
    ),
    "A3 whose board block is printed twice": a3_with_board(
        2 * A3_BOARD + board(Chip_Name="MCU", NPU_Name="NA"), "Ascend910_9392"
    ),
    "A3 with the blocks of two boards": a3_with_board(
        A3_BOARD + A3_BOARD.replace("9392", "9382"), why="names no SoC"
    ),
    "A3 after a row with no name": Machine(
        a3("9392") | {"info -m": a3("9392")["info -m"].replace("Mcu", "\n4 0 0 0", 1)},
        "Ascend910_9392",
        "Ascend910_93",
    ),
    "two names of one SoC": a2(
        mapping(OLD_COLUMNS, "0,0,0,Alan A2G3", "1,0,1,Ascend 910B3")
    ),
    "only the name of a family": plain("Ascend960DT", "", "Ascend960DT"),
    "a 950 not on record": Machine(
        a5("Ascend950PR", "95ff"), "", "Ascend950", unlisted="Ascend950PR_95ff"
    ),
    "lines without end": Machine(
        {"info -m": Script("yes warning")}, error="prints without end"
    ),
    "one line without end": Machine(
        {"info -m": Script("tr '\\0' x </dev/zero")}, error="prints without end"
    ),
    "950PR": Machine(a5("Ascend950PR", "9579"), "Ascend950PR_9579", "Ascend950"),
    "950DT": Machine(a5("Ascend950DT", "95A1"), "Ascend950DT_95A1", "Ascend950"),
    "950 cards of two SoCs": Machine(
        a5("Ascend950PR", "957b", "957b", "957c"),
        "",
        "Ascend950",
        why="different chips",
    ),
    "950 cards of which the first fails": Machine(
        a5("Ascend950PR", ("", 211), "957c"), "Ascend950PR_957c", "Ascend950"
    ),
    "950 cards that all fail": Machine(
        a5("Ascend950PR", ("", 211)), "", "Ascend950", why="status 211"
    ),
    "950 cards of which one is a slice": Machine(
        a5("Ascend950PR", "9599", "9599vir16_7c_60g"),
        "Ascend950PR_9599",
        "Ascend950",
        virtual=True,
    ),
    "950 cards of which the second hangs": Machine(
        {
            query: answer
            for query, answer in a5(
                "Ascend950PR", "957b", Script("sleep 20"), "957c"
            ).items()
            if not query.endswith("-i 4")  # it is never asked
        },
        "Ascend950PR_957b",
        "Ascend950",
        seconds="1",
    ),
    "A3 slice that is not on record": Machine(
        a3("9399vir01_1c_1g"),
        "",
        "Ascend910_93",
        virtual=True,
        unlisted="Ascend910_9399",
    ),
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
    "two SoCs of a family": several("", "Ascend910B", "910B4", "910B4-1")._replace(
        why="different chips"
    ),
    "a PR and a DT": several("", "Ascend950", "Ascend950PR", "Ascend950DT")._replace(
        why="different chips"
    ),
    "two families": several("", "", "910B4", "310P3")._replace(
        error="different chips: 910B4, 310P3"
    ),
    "killed halfway": Machine(
        {"info -m": printing(A2_TABLE.rpartition("910B")[0] + "910B", "kill -SEGV $$")},
        error="killed by a signal",
    ),
    "unknown chip": Machine({"info -m": before_a3("Ascend xxx")}, error="'xxx'"),
    "only an MCU": Machine({"info -m": before_a3("Mcu")}, error="names no chip"),
    "busy": Machine({"info -m": (NOISE + BUSY, 172)}, error="ret is -8020"),
    "failure with exit 0": Machine({"info -m": "ret is -9005"}, error="ret is -9005"),
    "hang": Machine(
        {"info -m": Script("sleep 20")}, error="timed out after 1 s", seconds="1"
    ),
}


def install(folder, answers):
    """Writes an npu-smi that logs its arguments to `calls`."""
    lines = ["#!/bin/sh", f'echo "$*" >> {folder}/calls', 'case "$*" in']
    for arguments, answer in answers.items():
        if not isinstance(answer, Script):
            text, status = answer if isinstance(answer, tuple) else (answer, 0)
            answer = printing(text, f"exit {status}")
        lines.append(f'"{arguments}") {answer} ;;')
    lines += [f'*) echo "{REFUSAL}"; exit 215 ;;', "esac"]
    write(folder / "calls", "")
    write(folder / "npu-smi", "\n".join(lines) + "\n").chmod(0o755)


def calls(folder):
    return (folder / "calls").read_text().splitlines()


def info(heading, usage, *chips):
    """The output of `npu-smi info`. A chip is its card, name, other ids and usage."""
    rule = f"+{'=' * 27}+{'=' * 15}+{'=' * 52}+"
    lines = ["| NPU   Name                | Health        | Power(W)    Temp(C)"]
    lines += [f"| Chip  {heading:20}| Bus-Id        | AICore(%)   {usage}", rule]
    for card, name, ids, used in chips:
        lines += [f"| {card:<5} {name:20}| OK            | 90.5        41"]
        lines += [f"| {ids:26}| 0000:C1:00.0  | 0           {used}", rule]
    return "".join(f"{it}\n" if it == rule else f"{it:96} |\n" for it in lines)


BOTH_MEMORIES = "Memory-Usage(MB)  HBM-Usage(MB)"
A2_INFO = info("", BOTH_MEMORIES, (0, "910B3", "0", "0 / 0     59306/ 65536"))
A3_INFO = info(
    "Phy-ID",
    BOTH_MEMORIES,
    (4, "Ascend910", "1     1", "0 / 0     3000 / 65536"),
    (5, "Ascend910", "0     2", "0 / 0     3000 / 65535"),
)
LOST_FIRST = {
    "info -m": mapping(OLD_COLUMNS, "-1,0,-,Mcu", "1,0,1,Ascend 910B3", "2,0,2,Ascend 910B3"),
    "info": info("", BOTH_MEMORIES, *[(it, "910B3", "0", "0 / 0   1 / 65536") for it in (1, 2)]),
}  # fmt: skip


def answers_in(transcript):
    """Those of npu-smi, from what the block of the issue form printed."""
    _, *parts = re.split(r"(?m)^\$ npu-smi (.*) \(status (\d+)\)$\n?", transcript)
    calls = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return {arguments: (text, int(status)) for arguments, status, text in calls}


def form_output(**options):
    """Runs the block of commands that the issue form gives to owners of a machine."""
    form = yaml.safe_load((ROOT / ".github/ISSUE_TEMPLATE/machine.yml").read_bytes())
    block = form["body"][0]["attributes"]["value"].split("```")[1].removeprefix("sh")
    return run("sh", "-c", block, check=False, **options).stdout


def kind_of(name):
    """What may differ between versions: how a child ends, and what is cut from its text."""
    machine = MACHINES[name]
    texts = "".join(map(str, machine.answers.values()))
    odd_text = next(
        (it for it in ("\x1b", "\r", "vir", "Slot ID") if it in texts), None
    )
    endings = frozenset(map(type, machine.answers.values()))
    return odd_text or (endings, machine.error, machine.seconds, bool(machine.unlisted))


def waits(name):
    """Whether a test of this machine sleeps until a time limit."""
    return MACHINES[name].seconds == "1"
