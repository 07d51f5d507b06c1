import json
import re

import pytest

from support import write


@pytest.fixture
def report(cli):
    """Gives the exit status, and what the JSON says of each source."""

    def call(*arguments):
        status, out, _ = cli("upstream", "--json", *arguments)
        return status, json.loads(out)["sources"]

    return call


@pytest.fixture
def local_origins(clone, monkeypatch):
    """The sources are repositories and wheels in this folder."""
    path = clone / "specs/upstream.yaml"
    text = re.sub(r"(\w+):\n    git: .*", rf"\1:\n    git: file://{clone}/\1", path.read_text())  # fmt: skip
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(clone / "wheels"))
    return write(path, text)
