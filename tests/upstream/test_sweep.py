"""Searching whole checkouts for names."""

import os
import tracemalloc

import pytest

from checkouts import CURRENT, DEVKIT, PLATFORM, checkout
from support import write


def news(sources):
    return [
        (it["key"], new["file"], new["name"])
        for it in sources
        for new in it["findings"]
    ]


def test_a_name_is_reported_once_with_its_first_source_and_file(report, here):
    sources = [checkout(here, "runtime", "9363", "9399")]
    sources += [checkout(here, key) for key in ("devkit", "hccl")]
    for file in ("devkit/b/x", "devkit/a/z", "hccl/a"):
        write(here / file, """ "Ascend123", 'ascend123', "Ascend910_9399" """)
    assert news(report(*sources)[1]) == [
        ("runtime", PLATFORM, "Ascend910_9399"),
        ("devkit", "a/z", "Ascend123"),
    ]


def test_the_code_of_a_name_that_was_reported_is_still_news(report, here):
    sources = [
        checkout(here, "hccl", "B3", "B5"),
        checkout(here, "torch_npu", "B4_1,", "B4_1, Ascend910B5,"),
    ]
    findings = [it["findings"] for it in report(*sources)[1]]
    assert [(it["name"], it["code"]) for [it] in findings] == [
        ("Ascend910B5", None),
        (None, 226),
    ]


def test_what_is_passed_over(report, here):
    source = checkout(here, "hccl")
    for file in ("hccl/test/a", "hccl/src/tests/b", "hccl/third/.git/c", "outside/d"):
        write(here / file, '"Ascend123"')
    write(
        here / "hccl/e",
        """Ascend123 "Ascend123' "Ascend123esl" "ascend920" "Ascend910B4" """,
    )
    (here / "hccl/file").symlink_to(here / "outside/d")
    (here / "hccl/folder").symlink_to(here / "outside")
    os.mkfifo(here / "hccl/pipe")
    assert report(source)[0] == 0


@pytest.mark.parametrize(
    "key, link",
    [("devkit", DEVKIT), ("devkit", "impl"), ("runtime", PLATFORM), ("runtime", "src")],
)
def test_a_watched_file_behind_a_link_is_not_read(key, link, report, here):
    source = checkout(here, key)
    (here / key / link).symlink_to((here / key / link).rename(here / "outside"))
    assert report(source)[1][0]["status"] == "failed"


def test_a_huge_file_is_read_in_pieces(report, here):
    source = checkout(here, "hccl")
    with (here / "hccl/huge").open("wb") as file:
        for number in range(12):  # each name is cut at another place
            file.seek((number + 1) * 2**21 - number)
            file.write(b'"Ascend%d"\xff' % (120 + number))
    report(checkout(here, "opbase"))  # so that what it imports is not counted
    tracemalloc.start()
    names = [name for *_, name in news(report(source)[1])]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert names == [f"Ascend{120 + it}" for it in range(12)] and peak < 12 * 2**20


def test_no_name_fails_only_a_source_that_reads_nothing_else(report, here):
    sources = [
        checkout(here, "runtime"),
        checkout(here, "hccl", CURRENT["hccl"][1], ""),
    ]
    assert [it["status"] for it in report(*sources)[1]] == ["current", "failed"]


def test_too_many_names_are_refused(report, here):
    write(here / "a.cc", " ".join(f'"Ascend999_{it}"' for it in range(2001)))
    assert report("hccl=.")[1][0]["error"] == "the sweep finds over 2000 names"
