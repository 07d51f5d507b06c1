import gc
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import cmake
import pytest

import shared_work
from ascend_soc_gen.cli import main
from distributions import make_source
from languages import Outputs
from support import ALL_OUTPUTS, ROOT, TARGETS, snapshot, write

OF_A_MACHINE = "SOC_VERSION|ASCEND_(?!SOC_(REFERENCE|REQUIRE_TOOLS|DIST)).*"

# Child processes get this checkout's code and this environment's programs.
os.environ["PYTHONPATH"] = f"{ROOT}/generator:{ROOT}/generated/python"
os.environ["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
# CMake itself starts ten times faster than the script that pip puts in front of it.
os.environ["PATH"] = f"{cmake.CMAKE_BIN_DIR}:{os.environ['PATH']}"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # each would compile that code again
# Without a test's folder in it, a package that Go has compiled or vetted is found again.
os.environ["GOFLAGS"] = f"{os.environ.get('GOFLAGS', '')} -trimpath -ldflags=-s"
for variable in [it for it in os.environ if re.fullmatch(OF_A_MACHINE, it)]:
    del os.environ[variable]
shared_work.install()


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would walk through all the tests
    gc.set_threshold(50_000)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def is_clean(self):
        """Whether it succeeded with no remark."""
        return (self.status, self.err) == (0, "")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def cli(here, capsys, monkeypatch):
    """Runs ascend-soc in the working folder. What it saves lands beside that."""
    monkeypatch.setattr(tempfile, "tempdir", str(here.parent))

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def clone(here):
    """The working folder, holding a copy of this repository's inputs."""
    for folder in ("specs", "templates", "runtime"):
        shutil.copytree(ROOT / folder, here / folder)
    shutil.copy(ROOT / "ascend-soc.yaml", here)
    return here


@pytest.fixture
def bin_folder(tmp_path, monkeypatch):
    """An empty folder at the front of PATH, for a stand-in npu-smi."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    return folder


@pytest.fixture(scope="session")
def generated_projects():
    """By a project's files, the outputs that they gave."""
    return {}


@pytest.fixture
def generate(cli, here, generated_projects):
    """Writes a config and spec files, and generates every target without a remark.

    A test that runs for each language generates only for the first.
    """

    def call(config, **files):
        for name, text in files.items():
            write(here / f"{name}.yaml", text)
        write(here / "ascend-soc.yaml", config + ALL_OUTPUTS)
        inputs = hash(
            frozenset(
                (it.relative_to(here), text) for it, text in snapshot(here).items()
            )
        )
        if inputs not in generated_projects:
            assert cli("generate").is_clean
            generated_projects[inputs] = {
                name: (here / "out" / name).read_bytes() for name in TARGETS.values()
            }
        for name, content in generated_projects[inputs].items():
            write(here / "out" / name, content.decode())
        return Outputs.of_project(here)

    return call


@pytest.fixture(scope="session", autouse=True)
def one_cache_for_mypy(tmp_path_factory):
    """Most of a short run is spent on the standard library."""
    os.environ["MYPY_CACHE_DIR"] = str(tmp_path_factory.mktemp("mypy"))


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A repository of this tree, with its built files in dist/."""
    return make_source(tmp_path_factory.mktemp("install") / "source")
