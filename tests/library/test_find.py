"""Look-ups that answer None."""

import pytest

from ascend_soc import Soc, cann_spelling, find, resolve
from support import DATABASE


def test_find_is_resolve_or_none():
    assert find("910b3", "soc") is resolve("Ascend910B3")
    assert find("910b", "soc").soc is Soc.Ascend910B
    assert find("910b", "family").soc is None
    for nothing in (None, "", " ", "Ascend901B4", "x" * 10_000):
        assert find(nothing, "chip") is None


@pytest.mark.parametrize("function", [find, cann_spelling])
@pytest.mark.parametrize("kind", [None, "", "SoC"])
def test_the_kind_is_required(function, kind):
    with pytest.raises(ValueError, match="kind"):
        function(None, kind)


@pytest.mark.parametrize(
    "text, kind, expected",
    [
        ("ascend910b4_1", "soc", "Ascend910B4-1"),
        ("ascend910_9599", "soc", "Ascend910_9599"),
        ("ASCEND950PR 9599", "soc", "Ascend950PR_9599"),
        ("910b5", "soc", "Ascend910B5"),
        ("910 9399", "soc", "Ascend910_9399"),
        ("910B4vir05_1c_8g", "chip", "Ascend910B4"),
        ("A2G3", "chip", "Ascend910B3"),
        ("910b", "soc", "Ascend910B"),
        ("910b", "family", None),
        ("310Pvir01", "chip", None),
        ("A3", "soc", None),
        ("Atlas 800T A2", "soc", None),
        ("xxx", "soc", None),
        (None, "soc", None),
    ],
)
def test_cann_spelling(text, kind, expected):
    assert cann_spelling(text, kind) == expected


def test_every_soc_gets_its_own_spelling_back():
    for name in (record["soc"] for record in DATABASE["socs"]):
        assert cann_spelling(name.lower().replace("-", "_"), "soc") == name
