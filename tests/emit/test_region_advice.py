"""Each test does what a refusal says, word for word, and ends with a correct file."""

import re
import runpy

import pytest

from distributions import GIT, commit
from support import replace, run, write
from tables import PYTHON_FILE, PYTHON_ROW, configure, lab_soc

BEGIN, END = "    # ascend-soc begin rows\n", "    # ascend-soc end rows\n"


@pytest.fixture
def table(here):
    configure(here, PYTHON_ROW)
    return write(here / "chips.py", PYTHON_FILE)


@pytest.fixture
def refusal(cli, table):
    def call(advice):
        before = table.read_bytes()
        status, _, err = cli("generate")
        assert status == 2 and advice in err and table.read_bytes() == before
        return err

    return call


@pytest.fixture
def cores(cli, table):
    """Generates, and gives the table."""

    def call():
        assert cli("generate").is_clean and cli("generate", "--check").is_clean
        found = runpy.run_path(table)["AI_CORES"]
        assert (found["Ascend310P3"], found["Simulator"]) == (8, 2)
        return found

    return call


def empty(table):
    write(table, re.sub(r"(?s)(begin rows\n).*?(?= *# asc)", r"\1", table.read_text()))


def test_an_edited_region(cli, table, refusal, cores):
    cli("generate")
    replace(table, BEGIN, BEGIN + '    "Mine": 1,\n')
    advice = "move the rows that you want to keep outside the markers"
    refusal(advice)
    last = cli("generate", "--check").out.splitlines()[-1]
    assert last.startswith(f"In each edited region, {advice}")
    assert last.endswith("between the markers. After that, run `ascend-soc generate`.")
    replace(table, BEGIN + '    "Mine": 1,\n', '    "Mine": 1,\n' + BEGIN)
    empty(table)
    assert cores()["Mine"] == 1


def test_an_edited_value(cli, table, here, refusal, cores):
    cli("generate")
    replace(table, 'P1": 10', 'P1": 9')
    refusal("if you changed the value of a SoC, state that in a file under `specs`")
    configure(here, PYTHON_ROW, [{"name": "Ascend310P1", "ai_cores": 9}])
    empty(table)
    assert cores()["Ascend310P1"] == 9 and table.read_text().count("310P1") == 1


def test_a_formatter_that_changed_the_quotes(cli, table, here, refusal, cores):
    configure(here, PYTHON_ROW.replace('"', "'"))
    cli("generate")
    run("black", "-q", table)
    refusal("make the region's `text` print them so")
    configure(here, PYTHON_ROW)
    empty(table)
    cores()


@pytest.mark.parametrize(
    "damaged, advice",
    [
        ("", "add the comments `ascend-soc begin rows` and `ascend-soc end rows`"),
        (BEGIN, "put `ascend-soc end rows` after its rows"),
        (END, "put `ascend-soc begin rows` before its rows"),
        (BEGIN + END[:-1] + " here\n", "a comment that fills its line, with no other words"),
        ((BEGIN + END).replace("rows", "row"), "did you mean 'rows'?"),
        (BEGIN + END + (BEGIN + END).replace("rows", "x"), "or delete its markers"),
        (2 * (BEGIN + END), "If it is a copy, delete it"),
        (BEGIN + BEGIN + END, "delete this marker if it is a copy"),
    ],
)  # fmt: skip
def test_faulty_markers(damaged, advice, table, refusal, cores):
    write(table, PYTHON_FILE.replace(BEGIN + END, damaged))
    refusal(advice)
    write(table, PYTHON_FILE)  # in each case, that is where the advice leads
    cores()


def test_a_second_table(table, here, refusal, cores):
    write(table, PYTHON_FILE.replace(END, END + BEGIN + END))
    refusal("give it another name in its markers and in the config")
    other = (BEGIN + END).replace("rows", "more")
    write(table, PYTHON_FILE.replace(END, other + END))
    entry = '{"path": "chips.py", "name": "more", "text": "\'More\': 4,"},'
    replace(here / "ascend-soc.yaml", '"regions": [', f'"regions": [{entry}')
    refusal("put `ascend-soc end rows` after the rows of that region")
    write(table, PYTHON_FILE.replace(END, END + other))
    assert cores()["More"] == 4


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_another_encoding(encoding, table, here, refusal, cores):
    text = "# 芯片的表\n" + PYTHON_FILE
    table.write_text(text, encoding=encoding)
    configure(here, PYTHON_ROW + "  # 昇腾")
    assert refusal("save the file again with the encoding UTF-8").startswith(
        "chips.py:1: "
    )
    write(table, text)
    cores()
    assert "# 昇腾" in table.read_text()


def test_ascii_rows_fit_a_file_in_gbk(cli, table):
    table.write_text("# 芯片的表\n" + PYTHON_FILE, encoding="gbk")
    assert cli("generate").is_clean
    assert re.match("(?s)# 芯片的表\n.*Ascend310P3", table.read_text(encoding="gbk"))


@pytest.mark.parametrize(
    "text, advice",
    [
        ("{% for it in [] %}{% endfor %}", "check its conditions"),
        (BEGIN + PYTHON_ROW, "write the markers in the file, and only rows here"),
    ],
)
def test_a_template_that_prints_no_rows(text, advice, here, refusal, cores):
    configure(here, text)
    refusal(advice)
    configure(here, PYTHON_ROW)
    cores()


NEW, NEWER = lab_soc("Lab_1"), lab_soc("Lab_2", 1)
CHANGED = {"name": "Ascend310P1", "ai_cores": 9}


@pytest.mark.parametrize("style", ["merge", "diff3"])
@pytest.mark.parametrize("side", ["ours", "theirs"])
@pytest.mark.parametrize("other", [NEWER, CHANGED], ids=["in rows", "in the marker"])
def test_a_merge_conflict(other, side, style, cli, table, here, refusal, cores):
    cli("generate")
    commit(here)
    for branch, soc in [("one", NEW), ("two", other)]:
        run("git", "checkout", "-b", branch, "HEAD" if branch == "one" else "one~")
        configure(here, PYTHON_ROW, [soc])
        cli("generate")
        run(*GIT, "commit", "-am", branch)
    run(*GIT, "-c", f"merge.conflictStyle={style}", "merge", "one", check=False)
    configure(here, PYTHON_ROW, [NEW, other])
    refusal("region 'rows' has a merge conflict; keep either side")

    conflict = (
        r"(?ms)^<{7} .*?\n(?P<ours>.*?)(^\|{7}.*?)?^={7}\n(?P<theirs>.*?)^>{7} .*?\n"
    )
    write(table, re.sub(conflict, rf"\g<{side}>", table.read_text()))
    found = cores()
    assert (found["Lab_1"], found[other["name"]]) == (3, other["ai_cores"])


def test_what_is_left_of_a_conflict(cli, table, refusal, cores):
    write(table, PYTHON_FILE.replace(END, END + ">>>>>>> main\n"))
    refusal("Delete the lines that git added")
    write(table, PYTHON_FILE + '"""\n<<<<<<< a\n=======\n>>>>>>> b\n"""\n')
    cores()  # a conflict elsewhere is none of ours


def test_a_file_in_the_way_of_an_output(cli, here):
    write(here / "ascend-soc.yaml", "outputs: [{target: json, path: a.json}]")
    mine = write(here / "a.json", "{}")
    out = cli("generate", "--check").out
    assert "move or delete it first" in out and "To mend this, run" not in out
    mine.rename("mine.json")
    assert cli("generate").is_clean
