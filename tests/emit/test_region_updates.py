"""A region over time: its template changes, formatters run, and SoCs come and go."""

import re
import runpy
import zlib

import pytest

from support import build, replace, run, tool, write
from tables import PYTHON_FILE, PYTHON_ROW, configure, lab_soc

BARE = "# ascend-soc begin rows\n# ascend-soc end rows\n"
JOINED = "{% for it in '12' %}\n{{ it }},{% if true %}{% endif %}\n{% endfor %}"


@pytest.mark.parametrize(
    "old, new, rows",
    [
        (JOINED, JOINED.replace("endif %", "endif +%"), "1,\n2,\n"),
        ("a, b,\n", "a,\nb,\n", "a,\nb,\n"),
        ("a:\nb: 1", "a:\n  b: 1", "a:\n  b: 1\n"),
        ("a:\n    b", "a:\n\tb", "a:\n\tb\n"),
        ("-O2-g", "-O2 -g", "-O2 -g\n"),
        ('"a,b"', '"a, b"', '"a, b"\n'),
    ],
)
def test_a_change_of_white_space_in_the_template_is_applied(old, new, rows, cli, here):
    table = write(here / "chips.py", BARE)
    configure(here, old)
    assert cli("generate").is_clean
    configure(here, new)
    assert cli("generate", "--check").status == 1
    assert cli("generate").is_clean and f"rows\n{rows}# asc" in table.read_text()
    assert cli("generate", "--check").is_clean


def in_brackets(start, end, sign="#"):
    markers = BARE.replace("#", f"    {sign}")
    return f"{start}\n{markers}{end}\n"


LONG = "'a text that is long enough to be put on a line of its own by any formatter'"
PYTHON_TABLES = [
    (PYTHON_FILE, '"{{ name }}" : ({{ soc.ai_cores }},"Atlas 300I") ,'),
    (PYTHON_FILE, '"{{ name }}": dict(cores={{ soc.ai_cores }}, note="{{ LONG }}"),'),
    (PYTHON_FILE, '"{{ name }}": ("{{ soc.family }}", "b",),'),
    (PYTHON_FILE, '"{{ name }}": (\n    "{{ soc.family }}",\n),'),
    (PYTHON_FILE, '"{{ name }}": dict(names=("a", "b",), cores={{ soc.ai_cores }}),'),
    (in_brackets("A = [", "]"), "{% for it in socs %}{{ ',\n' if not loop.first }}\"{{ it }}\"{% endfor %}"),
]  # fmt: skip
CPP_TABLE = in_brackets("const Row kRows[] = {", "};", "//")
CPP_SWITCH = in_brackets("int f(Soc s) {\n  switch (s) {", "  }\n}", "//")
GO_TABLE = in_brackets("package a\n\nvar cores = map[string]int{", "}", "//")
MACRO = """\
#define CHIPS(X) \\
  /* ascend-soc begin rows */ \\
  /* ascend-soc end rows */ \\
  X("Lab", 1)
"""
MACRO_ROW = 'X("{{ name }}", {{ soc.ai_cores }}) \\'
FORMATTED = [
    *[("black -q", "chips.py", *it) for it in PYTHON_TABLES],
    *[("ruff format -q --no-cache", "chips.py", *it) for it in PYTHON_TABLES],
    ("clang-format -i", "chips.cpp", CPP_TABLE, '{ "{{ name }}", {{ soc.ai_cores }} },'),
    ("clang-format -i", "chips.cpp", CPP_SWITCH, "case {{ name }}: return {{ soc.ai_cores }};"),
    ("clang-format -i", "chips.cpp", MACRO, MACRO_ROW),
    ("gofmt -w", "chips.go", GO_TABLE, '"{{ name }}":{{ soc.ai_cores }},'),
]  # fmt: skip


@pytest.mark.parametrize("formatter, path, content, row", FORMATTED)
def test_a_real_formatter(formatter, path, content, row, cli, here):
    table, row = write(here / path, content), row.replace("LONG", LONG)
    configure(here, row, path=path)
    assert cli("generate").is_clean
    as_printed = table.read_text()
    program, *options = formatter.split()
    run(tool(program), *options, table)
    formatted = table.read_text()
    assert formatted != as_printed and cli("generate", "--exit-code").is_clean
    assert table.read_text() == formatted

    configure(here, row, [lab_soc("Ascend310P9")], path)
    status, out, _ = cli("generate")
    assert status == 0 and "Ascend310P9" in table.read_text()
    assert "Ascend310P1" not in out and "removed" not in out


def test_a_region_in_a_macro_compiles(cli, here):
    program = '#include <cstdio>\n#define SHOW(a, b) std::printf("%s=%d ", a, b);\n'
    table = write(here / "a.cpp", MACRO + program + "int main() { CHIPS(SHOW) }")
    configure(here, MACRO_ROW, path="a.cpp")
    assert cli("generate").is_clean and cli("generate", "--check").is_clean
    assert run(build(table, here / "a")).stdout.endswith(" Ascend310P7=8 Lab=1 ")


@pytest.mark.parametrize(
    "printed, in_file, is_edit",
    [
        ("|a|b|\n|-|:-:|\n|it's|it's|", "| a    | b    |\n| ---- | :--: |\n| it's | it's |", False),
        ("f(a, b)", "f(\n  a,\n  b,\n)", False),
        ("(1,)", "(1)", True),
        ("((1, 2),)", "((1, 2))", True),
        ("--flag", "-flag", True),
        ('"Atlas 300I"', '"Atlas300I"', True),
        ("f'a, b'", "f'a,b'", True),
        ('"a \\" , b"', '"a \\", b"', True),
        ("a \\\nb", "a\nb", True),
    ],
)  # fmt: skip
def test_what_is_layout_and_what_is_an_edit(printed, in_file, is_edit, cli, here):
    table = write(here / "chips.py", BARE)
    configure(here, printed)
    cli("generate")
    replace(table, printed, in_file)
    assert cli("generate", "--check").status == is_edit
    assert cli("generate").status == 2 * is_edit and in_file in table.read_text()


@pytest.mark.parametrize("checksums", ["", " 00000000{}"])
def test_a_wrong_checksum_on_the_right_rows_is_renewed(checksums, cli, here):
    table = write(here / "chips.py", PYTHON_FILE)
    configure(here, PYTHON_ROW)
    cli("generate")
    if checksums:
        replace(table, ": 10", ":   10")  # this layout stays
    right = table.read_text()
    [digits] = re.findall(" [0-9a-f]{16}", right)
    replace(table, digits, checksums.format(digits[9:]))
    assert cli("generate", "--check").out.startswith("out of date: ")
    assert cli("generate").is_clean and table.read_text() == right


@pytest.mark.parametrize(
    "in_file, is_edit",
    [
        ('"Atlas 300I": 1, "b": 2,\n', False),
        ('"Atlas 300I": 1,\n"b": 5,\n', True),
        ('"Atlas300I": 1,\n"b": 2,\n', True),
    ],
)
@pytest.mark.parametrize("more", ["", '"c": 3,\n'])
def test_a_marker_with_8_digits(in_file, is_edit, more, cli, here):
    checksum = zlib.crc32(b'"Atlas300I":1,"b":2,')
    old = f"# ascend-soc begin rows\n{in_file}# ascend-soc end rows {checksum:08x}\n"
    table, rows = write(here / "chips.py", old), '"Atlas 300I": 1,\n"b": 2,\n' + more
    configure(here, rows)
    assert cli("generate", "--check").status == 1
    if is_edit:
        assert cli("generate").status == 2 and table.read_text() == old
    else:
        assert cli("generate").is_clean and rows in table.read_text()
        assert cli("generate", "--check").is_clean


RENAMED = lab_soc("Lab_2", former_names=["Lab_1"])


@pytest.mark.parametrize(
    "row, socs, shown",
    [
        (PYTHON_ROW, [RENAMED], ['+"Lab_2": 3,']),
        (PYTHON_ROW, [lab_soc("Lab_1", cores=4)], ['-"Lab_1": 3,', '+"Lab_1": 4,']),
        (PYTHON_ROW, [], ['-"Lab_1": 3,', 'note: a row is removed: "Lab_1"']),
        (PYTHON_ROW.replace("name", "soc.name"), [lab_soc("Lab_2")], ['-"Lab_1": 3,', '+"Lab_2": 3,', 'note: a row is removed: "Lab_1"']),
        ("case {{ name }}: return 1;", [], ["-case Lab_1: return 1;", "note: a row is removed: Lab_1"]),
        ('{"soc": "{{ name }}", "n": 1},', [lab_soc("Lab_2")], ['-{"soc": "Lab_1", "n": 1},', '+{"soc": "Lab_2", "n": 1},', 'note: a row is removed: "Lab_1"']),
        ('{{ soc.id }}: "a",', [lab_soc("Lab_1", 1)], ['-9001: "a",', '+9002: "a",', "note: a row is removed: 9001"]),
        ("| {{ name }}-1 | 1 |", [], ["-| Lab_1-1 | 1 |", "note: a row is removed: Lab_1-1"]),
        ('"{{ name }}": {\n  "n": {{ soc.ai_cores }},\n},', [], ['-"Lab_1": { "n": 3,', "-},", 'note: a row is removed: "Lab_1"']),
        ("{{ name }}:\n  n: {{ soc.ai_cores }}", [], ["-Lab_1:", "-n: 3", "note: a row is removed: Lab_1"]),
        ("{{ name }}:\n  n: {{ soc.ai_cores }}", [lab_soc("Lab_1", cores=4)], ["-n: 3", "+n: 4"]),
        ("{{ soc.id }}: 1,", [], ["-9001: 1,", "note: a row is removed: 9001"]),
    ],
)  # fmt: skip
def test_generate_shows_the_rows_that_it_changed(row, socs, shown, cli, here):
    write(here / "chips.py", PYTHON_FILE)
    configure(here, row, [lab_soc("Lab_1")])
    cli("generate")
    configure(here, row, socs)
    lines = [f"    {line}" for line in shown]
    assert cli("generate", "--check").out.splitlines()[1:-1] == lines
    assert cli("generate").out.splitlines()[:-1] == [
        "wrote chips.py",
        "  region rows:",
        *lines,
    ]


def test_a_long_list_is_cut_but_still_tells_of_removed_rows(cli, here):
    table = write(here / "chips.py", PYTHON_FILE)
    configure(here, PYTHON_ROW, [lab_soc(f"Lab_{it}", it) for it in range(50)])
    cli("generate")
    write(table, table.read_text().replace(',\n    "Lab', ', "Lab'))
    configure(here, PYTHON_ROW)
    *_, last_row, cut, note, _ = cli("generate").out.splitlines()
    assert (last_row, cut) == ('    -"Lab_39": 3,', "    ... and 10 more")
    assert note.startswith('    note: rows are removed: "Lab_0", ')
    assert note.endswith('"Lab_9" and 40 more')
    assert "Lab_0" not in runpy.run_path(table)["AI_CORES"]
