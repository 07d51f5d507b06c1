"""Our rows in a file that people write by hand."""

import os
import random
import re
from pathlib import Path

import pytest

from ascend_soc_gen.emit import regions, writing
from ascend_soc_gen.support.errors import InputError
from support import build, replace, run, snapshot, write

CONFIG = """\
families: [Ascend310P]
regions:
  - path: chips.cpp
    name: cores
    text: |
      {% for soc in socs if soc.ai_cores %}
      { {{- soc.name | cpp }}, {{ soc.ai_cores }}},
      {% endfor %}
"""
BEGIN, END = "    // ascend-soc begin cores\n", "    // ascend-soc end cores\n"
PROGRAM = f"""\
#include <cstdio>
const struct {{ const char* name; int cores; }} kChips[] = {{
{BEGIN}{END}    {{"LabBoard", 4}},
}};
int main() {{ for (auto it : kChips) std::printf("%s=%d ", it.name, it.cores); }}
"""
NEW_SOC = "family: Ascend310P\nsocs: [{name: Ascend310P9, id: 9001, ai_cores: 3}]"


@pytest.fixture
def table(here):
    write(here / "ascend-soc.yaml", CONFIG)
    return write(here / "chips.cpp", PROGRAM)


def add_a_soc(folder):
    write(folder / "lab.yaml", NEW_SOC)
    write(folder / "ascend-soc.yaml", CONFIG + "specs: [lab.yaml]")


def test_the_table_compiles_with_our_rows_and_its_own(cli, table, here):
    assert cli("validate").is_clean and table.read_text() == PROGRAM
    status, out, err = cli("generate")
    assert (status, err) == (0, "") and out.endswith("},\n1 region is up to date\n")
    assert out.startswith('wrote chips.cpp\n  region cores:\n    +{"Ascend310P1", 10},')
    printed = run(build(table, here / "chips")).stdout
    assert printed.startswith("Ascend310P1=10 ") and printed.endswith(" LabBoard=4 ")
    assert cli("generate", "--check").is_clean


def test_a_new_soc_is_one_row_and_the_checksum(cli, table, here):
    cli("generate")
    before = set(table.read_text().splitlines())
    add_a_soc(here)
    assert cli("generate", "--check")[:2] == (
        1,
        "out of date: chips.cpp:3 (region cores)\n"
        '    +{"Ascend310P9", 3},\n'
        "To mend this, run `ascend-soc generate`.\n",
    )
    assert cli("generate").is_clean
    row, end = (it for it in table.read_text().splitlines() if it not in before)
    assert row == '    {"Ascend310P9", 3},'
    assert re.fullmatch("    // ascend-soc end cores [0-9a-f]{16}", end)


def test_a_formatters_layout_stays_until_the_rows_change(cli, table, here):
    cli("generate")
    formatted = (
        table.read_text().replace('", ', '",\n\t  ').replace("},\n    {", "}, {")
    )
    write(table, formatted.replace("\n", "\r\n"))
    before = snapshot(here)
    assert cli("generate", "--check").is_clean and cli("generate").is_clean
    assert snapshot(here) == before
    add_a_soc(here)
    assert cli("generate").is_clean
    assert b'\r\n    {"Ascend310P9", 3},\r\n' in table.read_bytes()


@pytest.mark.parametrize(
    "old, new, shown",
    [
        ('P1", 10', 'P1", 11', '    -{"Ascend310P1", 11},\n    +{"Ascend310P1", 10},\n'),
        ("begin cores\n", "begin cores\n// mine\n", "    -// mine\n"),
        ("Ascend310P1", "Ascend 310P1", '    -{"Ascend 310P1", 10},\n'),
        ('P1", 10', 'P1", 1 0', '    -{"Ascend310P1", 1 0},\n'),
        (r",(?=\n.*ascend-soc end)", "", '    -{"Ascend310P7", 8}\n'),
    ],
)  # fmt: skip
def test_an_edited_region_stops_every_write(old, new, shown, cli, table, here):
    cli("generate")
    write(table, re.sub(old, new, table.read_text()))
    write(here / "ascend-soc.yaml", CONFIG + "outputs: [{target: json, path: a.json}]")
    before = snapshot(here)
    status, out, _ = cli("generate", "--check")
    assert (
        status == 1 and "edited: chips.cpp:3 (region cores)\n" in out and shown in out
    )
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("chips.cpp:3: region 'cores' has rows that")
    assert "delete all lines between the markers" in err and snapshot(here) == before


def test_a_template_that_parts_joined_words_takes_effect(cli, table, here):
    for gap in ("", " "):
        config = f"regions: [{{path: chips.cpp, name: cores, text: 'a{gap}1'}}]"
        write(here / "ascend-soc.yaml", config)
        assert cli("generate").is_clean and f"    a{gap}1\n" in table.read_text()


def test_a_region_that_was_emptied_is_filled_again(cli, table):
    cli("generate")
    filled = table.read_text()
    write(table, re.sub(r'.*"Ascend.*\n', " \n", filled))
    assert cli("generate").is_clean and table.read_text() == filled


@pytest.mark.parametrize(
    "start, end",
    [
        ("#", ""),
        ("--", ""),
        ("/*", " */"),
        ("<!-- ", "-->"),
        (";;\t", " "),
        ("/* ", " */  \\"),
    ],
)
def test_comment_signs(start, end, cli, table):
    write(
        table,
        "".join(f"\t{start}ascend-soc {it} cores{end}\n" for it in ("begin", "end")),
    )
    assert cli("generate").is_clean and cli("generate", "--check").is_clean
    *_, row, last = table.read_text().splitlines()
    assert row.startswith('\t{"Ascend310P')
    assert re.sub(" [0-9a-f]{16}", "", last) == f"\t{start}ascend-soc end cores{end}"


OTHER = "  - {path: chips.cpp, name: more, text: x}\n"
MORE = [it.replace("cores", "more") for it in (BEGIN, END)]


@pytest.mark.parametrize("command", ["generate", "generate --check", "validate"])
@pytest.mark.parametrize(
    "lines, message",
    [
        (MORE, "1: region 'cores' has no markers; add the comments `ascend-soc begin cores`"),
        ([*MORE, BEGIN], "3: region 'cores' has no end"),
        ([*MORE, END, BEGIN], "3: put `ascend-soc begin cores` before its rows"),
        ([BEGIN, END, *MORE, BEGIN, END], "5: region 'cores' has its markers already, from line 1"),
        ([BEGIN, END, END], "3: region 'cores' has its markers already"),
        ([BEGIN, BEGIN, END], "2: this marker is inside region 'cores' of line 1"),
        ([BEGIN, *MORE, END], "2: this marker is inside"),
        ([BEGIN, MORE[1]], "2: this marker is inside"),
        (["# ascend-soc begin core\n"], "1: the config has no region 'core' for this file; did you mean 'cores'?"),
        ([BEGIN, "}; " + END], "Line 2 does not count: a marker is a comment that fills its line"),
        (['"ascend-soc begin cores"\n', END], "Line 1 does not count"),
        ([BEGIN.replace(" begin", "\xa0begin"), END], "Line 1 does not count"),
    ],
)  # fmt: skip
def test_odd_markers(lines, message, command, cli, table, here):
    write(table, "".join(lines))
    outputs = "outputs: [{target: json, path: a.json}]"
    write(here / "ascend-soc.yaml", CONFIG + OTHER + outputs)
    before = snapshot(here)
    status, _, err = cli(*command.split())
    assert status == 2 and err.startswith("chips.cpp:") and message in err
    assert snapshot(here) == before


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("soc.ai_cores }}", "soc.ai_core }}", ":7: this Record has no attribute 'ai_core'"),
        ("soc.ai_cores }}", "soc.memory_bytes }}", ":7: this prints an unknown value, the memory_bytes of SoC Ascend310P1"),
        ("{ {{- ", "{{{ ", ":7: expected token ':', got '}'; for a brace before a value, write `{ {{-`"),
        ("      {% endfor %}\n", "", ":7: Unexpected end of template"),
        ("soc.ai_cores }}", "banner }}", ":7: 'banner' is undefined"),
        ("if soc.ai_cores", "if false", ":5:5: region 'cores' prints nothing"),
        ("{% endfor %}", "{% endfor %}\n      # ascend-soc end x", ":5:5: region 'cores' prints a marker"),
        ("{% endfor %}", "{% endfor %}{% include 'chips.cpp' %}", "is one of the generator's inputs"),
        ("chips.cpp", "chip.cpp", ":3:5: 'chip.cpp' is no file"),
        ("chips.cpp", "../chips.cpp", "is outside the config's folder"),
        ("chips.cpp", ".git/config", "is inside the files of version control"),
        ("chips.cpp", "ascend-soc.yaml", "is one of the generator's inputs"),
        ("regions:", "outputs: [{target: cpp, path: ./chips.cpp}]\nregions:", "is an output too"),
        ("regions:\n", "regions:\n  - {path: chips.cpp, name: cores, text: x}\n", ":4:5: 'chips.cpp' has a region 'cores' on line 3 too"),
        ("name: cores", "name: my cores", ":4:5: name: 'my cores' is not valid"),
        ("Ascend310P", "A6", "so list Ascend960DT and Ascend960PR"),
    ],
)  # fmt: skip
def test_a_mistake_in_the_config(old, new, message, cli, table, here):
    replace(here / "ascend-soc.yaml", old, new)
    before = snapshot(here)
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("ascend-soc.yaml:") and message in err
    assert snapshot(here) == before


def test_regions_share_a_file_and_a_name(cli, table, here):
    write(table, "".join([*MORE, BEGIN, END]))
    other = write(here / "b/other.py", "".join(MORE))
    write(
        here / "ascend-soc.yaml",
        CONFIG + OTHER + "  - {path: b/other.py, name: more, text: z}",
    )
    assert cli("generate").out.endswith("3 regions are up to date\n")
    assert "\n    x\n" in table.read_text() and '"Ascend310P1"' in table.read_text()
    assert "\n    z\n" in other.read_text()


def test_the_mode_and_a_link_stay(cli, table, here):
    real = table.rename(here / "real.cpp")
    real.chmod(0o750)
    table.symlink_to(real.name)
    assert cli("generate").is_clean and table.is_symlink()
    assert "Ascend310P1" in real.read_text() and real.stat().st_mode & 0o777 == 0o750


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_the_owner_stays(cli, table):
    os.chown(table, 1234, 5678)
    assert cli("generate").is_clean and "Ascend310P1" in table.read_text()
    assert (table.stat().st_uid, table.stat().st_gid) == (1234, 5678)


def test_an_empty_row_gets_no_indent(cli, table, here):
    replace(here / "ascend-soc.yaml", "      {% endfor", "\n      {% endfor")
    assert cli("generate").is_clean and '10},\n\n    {"' in table.read_text()


def test_a_killed_runs_scratch_file_is_removed(cli, table, here):
    scratch = write(here / "real/.1234.ascend-soc-tmp", "")
    table.symlink_to(table.rename(here / "real/chips.cpp"))
    assert cli("generate").is_clean and not scratch.exists()


def test_exit_code_tells_whether_a_file_changed(cli, table, here):
    write(here / "ascend-soc.yaml", CONFIG + "outputs: [{target: json, path: a.json}]")
    assert [cli("generate", "--exit-code").status for _ in "12"] == [1, 0]
    (here / "a.json").unlink()
    assert [cli("generate", "--exit-code").status for _ in "12"] == [1, 0]


def test_utf_16_is_named(cli, table):
    table.write_text(PROGRAM, encoding="utf-16")
    assert cli("generate").err.startswith("chips.cpp:1: the file is UTF-16")


@pytest.mark.parametrize("step", ["refuse_any_loss", "write_all"])
def test_a_file_that_is_saved_meanwhile_is_not_written(step, cli, table, monkeypatch):
    def after_a_save(*arguments, then=getattr(writing, step)):  # noqa: B008
        write(table, PROGRAM + "// new\n")
        return then(*arguments)

    monkeypatch.setattr(writing, step, after_a_save)
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("chips.cpp: the file changed since it was")
    assert table.read_text() == PROGRAM + "// new\n"


PIECES = [
    b"\n",
    b"\r\n",
    b"\r",
    b" ",
    b"\t",
    b"\x0c",
    b"\x00",
    b"\x85",
    b"\xff",
    b"//",
    b"x",
]
PIECES += [
    "芯片".encode("gbk"),
    "芯\u2028".encode(),
    b"\xef\xbb\xbf",
    b"ascend-soc begin a;x",
]


@pytest.mark.parametrize("seed", range(4))
def test_no_byte_of_the_users_is_ever_lost(seed):
    chance = random.Random(seed)

    def noise():
        return b"x" + b"".join(chance.choices(PIECES, k=chance.randrange(12)))

    for _ in range(500):
        line_end, indent = chance.choice([b"\n", b"\r\n"]), chance.choice([b"", b" \t"])
        start = chance.choice([b"", b"\xef\xbb\xbf"]) + chance.choice(
            [b"", noise() + b"\n"]
        )
        middle, tail = b"\n" + noise() + line_end, chance.choice(
            [b"", line_end + noise()]
        )
        inside = chance.choice([b"", b" \r\n\n", noise() + b"\n"])
        begin, end = (indent + b"# ascend-soc " + it for it in (b"begin ", b"end "))
        kept = [
            start + begin + b"a" + line_end,
            end + b"a",
            middle + begin + b"b" + line_end,
            end + b"b",
            tail,
        ]
        content = b"".join([kept[0], inside, *kept[1:]])

        for row in (b"1", b"2 \xe8\x8a\xaf"):
            rows = {"a": row, "b": row + b"\n"}
            if (
                not row.isascii()
                and content.decode(errors="ignore").encode() != content
            ):
                with pytest.raises(InputError, match="not UTF-8"):
                    regions.filled(Path("f"), content, rows)
                rows = {"a": (row := b"2"), "b": b"2\n"}
            content, changes = regions.filled(Path("f"), content, rows)
            if inside.strip():
                assert [it.is_edited for it in changes] == [True, False]
                break
            assert [it.is_edited for it in changes] == [False, False]
            line = indent + row + line_end
            expected = [kept[0] + line + kept[1], kept[2] + line + kept[3], kept[4]]
            assert re.fullmatch(
                b" [0-9a-f]{16}".join(map(re.escape, expected)), content
            )
            assert regions.filled(Path("f"), content, rows) == (content, [])


def test_damage_to_a_filled_file_never_costs_a_byte():
    """Whichever line a person adds a word to, it is refused or the word stays."""
    content, _ = regions.filled(Path("f"), PROGRAM.encode(), {"cores": b"1\n2\n"})
    for position in range(len(content)):
        damaged = content[:position] + b"MINE" + content[position:]
        try:
            new, changes = regions.filled(Path("f"), damaged, {"cores": b"3"})
        except InputError:
            continue
        assert b"MINE" in new or changes[0].is_edited
