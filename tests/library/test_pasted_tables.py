"""What people paste into bug reports."""

import json
import re
import textwrap

import pytest

import machines
from ascend_soc import DetectionError, detect_from, parse_npu_smi
from support import ASCEND_SOC, DATA, reference, run, write

INFO = """\
+---------------------------+---------------+--------------------------------+
| NPU   Name                | Health        | Power(W)    Temp(C)            |
| Chip                      | Bus-Id        | AICore(%)   Memory-Usage(MB)   |
+===========================+===============+================================+
| 3     {0:<19} | Warning       | 90.5        41                 |
| 0     0                   | NA            | 0           0    / 0           |
+===========================+===============+================================+
| NPU     Chip              | Process id    | Process name                   |
| 3       0                 | 310           | python                         |
| No running processes found in NPU 4                                        |
"""
INFO_OF_950 = """\
| NPU ID | Name             | Health        | Power(W)    Temp(C)            |
| 0      | Ascend950PR      | OK            | 190.1       55                 |
|        |                  | 0000:61:00.0  | 0           0    / 0           |
| NPU ID                    | Process id    | Process name                   |
| 0                         | 310           | python                         |
"""
SAMPLES = {
    "Ascend310": INFO.format("310"),
    "Ascend910B2C": INFO.format("910B2C"),
    "Ascend310P3": machines.before_a3("Ascend 310P3"),
    "Ascend910B4-1": machines.board(Chip_Type="Ascend", Chip_Name="910B4-1"),
    "Ascend910_9392": INFO.format("Ascend910") + "".join(machines.a3("9392").values()),
    "Ascend950PR_9579": "".join(machines.a5("Ascend950PR", "9579").values())
    + INFO_OF_950,
}
PASTINGS = {
    "clean": lambda text: text,
    "prompts": lambda text: f"[root@910B3 ~]# npu-smi info\n{machines.NOISE}{text}$ ",
    "CRLF": lambda text: text.replace("\n", " \r\n"),
    "lost tabs": lambda text: re.sub("[ \t]+", " ", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "quoted": lambda text: re.sub("(?m)^", "> ", text),
    "as comments": lambda text: re.sub("(?m)^", "# ", text),
    "time stamps": lambda text: re.sub("(?m)^", "2026-01-02 03:04:05 ", text),
    "colours": lambda text: re.sub("(?m)^(.*)$", "\x1b[32m\\1\x1b[0m", text),
    "no headings": lambda text: re.sub("(?m)^.*Name +(\\| Health.*)?$", "", text),
    "other commands": lambda text: f"{text}[a@b ~]$ wc *\n10 20 300 a.log\n1 2 3 4 total",
    "a Markdown table": lambda text: f"| 8 cards | linux |\n{text}",
    "twice": lambda text: text + text,
}


@pytest.mark.parametrize("pasting", PASTINGS)
@pytest.mark.parametrize("soc", SAMPLES)
def test_pasted_text(soc, pasting):
    assert detect_from(PASTINGS[pasting](SAMPLES[soc])).spec.soc == soc


def test_the_parser_gives_the_npus_with_their_ids():
    text = machines.a5("Ascend950DT", "9581")["info -m"] + INFO.format("xxx")
    text += machines.a3("9392")["info -m"]
    assert [
        (it.name, it.layout, it.npu_id, it.chip_id, it.logic_id)
        for it in parse_npu_smi(text)
    ] == [
        ("Ascend950DT", "mapping", 2, 0, None),
        ("Ascend950DT", "mapping", 3, 0, None),
        ("xxx", "info", 3, 0, None),
        ("Ascend910", "mapping", 4, 1, 1),
        ("Ascend910", "mapping", 5, 0, 2),
    ]


@pytest.mark.parametrize(
    "text, words",
    [
        (
            INFO.format("910B3") + SAMPLES["Ascend310P3"],
            "different chips: 910B3, 310P3",
        ),
        (INFO.format("xxx"), "unknown SoC name 'xxx'"),
        (machines.board(Chip_Type="mcu", Chip_Name="MCU"), "names no chip"),
        (machines.BUSY, "ret is -8020"),
    ],
)
def test_text_that_names_no_one_chip(text, words):
    with pytest.raises(DetectionError, match=words):
        detect_from(text)


def test_standard_input():
    text = "\ufeff" + INFO.format("310Pvir01")
    result = run(*ASCEND_SOC, "detect", "--from", "-", "--json", input=text)
    record = json.loads(result.stdout)
    assert (record["soc"], record["family"]) == (None, "Ascend310P")
    assert (record["source"], record["virtual"]) == ("npu-smi", True)


def test_standard_input_has_the_limit_of_a_file():
    text = INFO.format("910B3") + " " * 4 * 2**20
    result = run(*ASCEND_SOC, "detect", "--from", "-", input=text, check=False)
    assert (result.returncode, result.stderr) == (2, "-:1:1: the file is over 4 MiB\n")


def test_every_public_case(cli):
    folder = reference() / "npu-smi"
    cases = json.loads((folder / "cases.json").read_bytes())
    assert len(cases) >= 34
    for name, case in cases.items():
        status, out, _ = cli("detect", "--json", "--from", *(folder / name).iterdir())
        record = json.loads(out or '{"soc": null, "family": null}')
        assert (name, record["soc"], record["family"]) == (
            name,
            case["soc"],
            case["family"],
        )
        assert status == (0 if case["family"] else 1)


def answer(*texts):
    try:
        spec = detect_from(*texts).spec
    except DetectionError:
        return None, None
    return spec.soc, spec.family


REPORTS = json.loads((DATA / "reports.json").read_bytes())


@pytest.mark.parametrize("case", REPORTS, ids=lambda it: it["what"])
def test_a_labelled_report(case):
    allowed = [(case["soc"], case["family"])] + [(None, None)] * case.get(
        "may_refuse", 0
    )
    assert answer(case["text"]) in allowed


@pytest.mark.parametrize(
    "text",
    [
        "export SOC_VERSION=Ascend910B3\ncmake -DSOC_VERSION=Ascend910B3",
        "SocVersion = Ascend910B3",
        "NPU type: Ascend 910B",
        "| cards | chip | result |\n| 8 | 910B3 | OOM |",
        "PCI Vendor ID : 0x10DE\nPCI Device ID : 0xD802",
        "Product Type : Atlas 300I\nPro",
    ],
)
def test_a_setting_a_mention_or_a_cut_name_is_not_the_machine(text):
    assert answer(text) == (None, None)


def wrappings(text, widths):
    """Cut at a column, as fold does, and between words, as mail does."""
    lines = text.expandtabs().splitlines()
    for width in widths:
        yield "\n".join(
            line[at : at + width]
            for line in lines
            for at in range(0, len(line) or 1, width)
        )
        yield "\n".join(textwrap.fill(line, width) for line in lines)


def assert_never_wrong(texts, soc, family, widths=range(40, 161)):
    for wrapped in set(zip(*(wrappings(it, widths) for it in texts), strict=True)):
        assert answer(*wrapped) in [
            (soc, family),
            (None, family),
            (None, None),
        ], wrapped


@pytest.mark.parametrize("soc", [*SAMPLES, "Ascend910B4-1 as a list"])
@pytest.mark.slow
def test_wrapped_output_never_names_another_chip(soc):
    text = SAMPLES.get(soc) or machines.before_a3("Ascend 910B4-1")
    assert_never_wrong([text], *answer(text))


@pytest.mark.slow
def test_a_wrapped_report_never_names_another_chip():
    for case in REPORTS:
        # Once a tool's own words are cut in two, only the typed name is left.
        widths = range(32 if "beats a typed name" in case["what"] else 20, 100)
        assert_never_wrong([case["text"]], case["soc"], case["family"], widths)


@pytest.mark.slow
def test_a_wrapped_public_case_never_names_another_chip():
    folder = reference() / "npu-smi"
    for name, case in json.loads((folder / "cases.json").read_bytes()).items():
        texts = [path.read_text() for path in (folder / name).iterdir()]
        for some in [texts, *([it] for it in texts if texts[1:])]:
            assert_never_wrong(some, case["soc"], case["family"])


def test_different_chips_of_one_family_give_the_family():
    found = detect_from(INFO.format("910B4"), INFO.format("910B4-1"))
    assert (found.spec.soc, found.spec.family, found.cann_name) == (
        None,
        "Ascend910B",
        None,
    )


def test_a_slice_in_one_layout_makes_the_answer_one():
    found = detect_from(INFO.format("310Pvir01"), SAMPLES["Ascend310P3"])
    assert (found.spec.soc, found.virtual, found.slice.ai_cores) == (
        "Ascend310P3",
        True,
        1,
    )


@pytest.mark.parametrize(
    "text, command",
    [
        (INFO.format("Ascend910"), "info -t board -i 3 -c 0\n"),
        (INFO_OF_950, "info -t board -i 0\n"),
    ],
)
def test_a_table_that_shows_only_the_family_gets_the_next_step(
    text, command, cli, here
):
    status, _, err = cli("detect", "--from", write(here / "a.txt", text))
    assert status == 0 and f"run: npu-smi {command}" in err


def test_a_utf_16_file(cli, here):
    (here / "a.txt").write_bytes(INFO.format("910B3").encode("utf-16"))
    status, _, err = cli("detect", "--from", "a.txt")
    assert status == 2 and "not UTF-8; save it" in err and err.count("\n") == 1


@pytest.mark.parametrize("text", ["NPU 0,1: Ascend910_", "Chip Name : 910B4-"])
def test_a_name_that_ends_in_a_separator_is_cut(text):
    with pytest.raises(DetectionError):
        detect_from(text)
