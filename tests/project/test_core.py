"""The distribution ascend-soc-core, installed as its users install it."""

import sys
import zipfile

import pytest

from ascend_soc import __version__
from distributions import ALONE
from support import GENERATED, ROOT, run, tool, write

PYTHONS = ["python3.8", "python3.13"]
WHEEL = f"dist/ascend_soc_core-{__version__}-py3-none-any.whl"


@pytest.fixture(scope="module")
def backends(tmp_path_factory):
    """A folder with the build backends' wheels, so that no install needs an index."""
    folder = tmp_path_factory.mktemp("backends")
    for python in PYTHONS:
        download = [sys.executable, "-m", "pip", "--python", tool(python), "download"]
        run(*download, "--dest", folder, "hatchling", "setuptools", env=ALONE)
    return folder


def install(installer, python, folder, what, *links, env=None):
    """Installs into a new, empty environment, and returns its Python."""
    run(tool(python), "-m", "venv", "--without-pip", folder)
    python = folder / "bin/python"
    command = {
        "pip": ["pip", "--python", python, "install", "--no-compile"],
        "uv": ["uv", "pip", "install", "--python", python, "--no-cache"],
    }[installer]
    options = ["--no-index", *(f"--find-links={it}" for it in links)]
    run(sys.executable, "-m", *command, *options, what, env=ALONE | (env or {}))
    return python


@pytest.mark.parametrize(
    "way, installer, python",
    [
        ("folder", "pip", PYTHONS[0]),
        ("git", "pip", PYTHONS[1]),
        ("wheel", "uv", PYTHONS[0]),
        ("sdist", "uv", PYTHONS[1]),
    ],
)
def test_it_installs_alone(way, installer, python, source, backends, here):
    what = {
        "folder": source / "generated/python",
        "git": f"git+file://{source}#subdirectory=generated/python",
        "wheel": source / WHEEL,
        "sdist": source / f"dist/ascend_soc_core-{__version__}.tar.gz",
    }[way]
    python = install(installer, python, here / "venv", what, backends)
    installed = [it.name for it in here.glob("venv/lib/*/site-packages/*.dist-info")]
    assert installed == [f"ascend_soc_core-{__version__}.dist-info"]
    command = [python, "-m", "ascend_soc"]
    shown = run(*command, "show", "910b3", "--field", "family", env=ALONE)
    assert shown.stdout == "Ascend910B\n"
    assert "kernels" in run(*command, "doctor", "--soc", "A2", env=ALONE).stdout


@pytest.mark.parametrize("installer, python", [("pip", PYTHONS[0]), ("uv", PYTHONS[1])])
def test_a_build_can_require_it(installer, python, source, backends, here):
    requires = '["setuptools>=70.1", "ascend-soc-core"]'
    write(here / "app/pyproject.toml", f"[build-system]\nrequires = {requires}\n")
    setup = """import ascend_soc, setuptools
setuptools.setup(name="app", version=f"1.0+{ascend_soc.detect().spec.generation}")
"""
    write(here / "app/setup.py", setup)
    links, setting = [backends, source / "dist"], {"SOC_VERSION": "ascend910_9392"}
    install(installer, python, here / "venv", here / "app", *links, env=setting)
    installed = [it.name for it in here.glob("venv/lib/*/site-packages/*.dist-info")]
    assert installed == ["app-1.0+a3.dist-info"]


def test_both_wheels_have_the_same_package(source):
    def files(wheel):
        with zipfile.ZipFile(wheel) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    core = files(source / WHEEL)
    whole = files(source / WHEEL.replace("_core", ""))
    record = f"ascend_soc_core-{__version__}.dist-info"
    package = {name: core[name] for name in core if not name.startswith(record)}
    assert package == {it: whole[it] for it in whole if it.startswith("ascend_soc/")}
    assert [name for name in whole if "/" not in name] == []
    assert "ascend_soc/py.typed" in package
    assert core[f"{record}/licenses/LICENSE"] == (ROOT / "LICENSE").read_bytes()
    assert b"Requires-Dist" not in core[f"{record}/METADATA"]
    assert (source / WHEEL).stat().st_size <= 250 * 1024


@pytest.mark.parametrize("python", PYTHONS)
def test_every_module_imports_with_the_standard_library_alone(python):
    code = """import importlib, pkgutil, ascend_soc
for module in pkgutil.walk_packages(ascend_soc.__path__, "ascend_soc."):
    print(importlib.import_module(module.name).__name__)
"""
    only_ours = {"PYTHONPATH": GENERATED / "python"}
    printed = run(tool(python), "-S", "-W", "error", "-c", code, env=only_ours).stdout
    assert "ascend_soc._doctor.cann_checks" in printed.split()
