"""Paths, and ways to run things, that all tests share."""

import functools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
GENERATED = ROOT / "generated"
DATABASE = json.loads((GENERATED / "json/ascend_soc.json").read_bytes())
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wshadow", "-Wconversion"]
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
ASCEND_SOC = [sys.executable, "-m", "ascend_soc_gen"]
# Root reads and writes anywhere, unless it gives those rights up.
_GIVE_UP = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
WITHOUT_ROOT = _GIVE_UP if os.geteuid() == 0 else []
TARGETS = {
    "python": "soc_table.py",
    "cpp": "soc.hpp",
    "go": "soc.go",
    "cmake": "AscendSoc.cmake",
    "shell": "ascend_soc.sh",
    "json": "soc.json",
}
ALL_OUTPUTS = "outputs:\n" + "".join(
    f"  - {{target: {target}, path: out/{name}}}\n" for target, name in TARGETS.items()
)


def run(*command, env=None, check=True, **options):
    """Runs a program. `env` adds to the environment."""
    result = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {key: str(value) for key, value in (env or {}).items()},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=600,
        **options,
    )
    assert result.returncode == 0 or not check, result.stdout + result.stderr
    return result


def tool(name):
    """The path of a program that only some tests need."""
    path = shutil.which(name)
    if path and (not name.startswith("python") or _starts(path)):
        return path
    if os.environ.get("ASCEND_SOC_REQUIRE_TOOLS"):
        pytest.fail(f"{name} is not installed")
    pytest.skip(f"{name} is not installed; .ci/tools installs it")


@functools.cache
def _starts(python):
    """A version manager's shim is on the path even where its program is not."""
    return not run(python, "--version", check=False).returncode


def interpreter(name):
    """The command that runs a script of Python, CMake or shell."""
    options = {"cmake": ["-P"], "python": ["-S"]}.get(name.rstrip("0123456789."), [])
    return [tool(name), *options]


_CLEAN = set()


def lint(*command):
    """Runs a checker on the file that ends the command, once for each content."""
    key = command[:-1], Path(command[-1]).read_bytes()
    if key not in _CLEAN:
        run(*command)
        _CLEAN.add(key)


def reference():
    """The folder of the vendor's files, which the repository may not hold."""
    if not os.environ.get("ASCEND_SOC_REFERENCE"):
        pytest.skip("ASCEND_SOC_REFERENCE does not name a folder of the vendor's files")
    return Path(os.environ["ASCEND_SOC_REFERENCE"])


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def replace(path, old, new):
    """Replaces the first occurrence, and returns the number of its last line."""
    text = path.read_bytes().decode()
    assert old in text
    write(path, text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + new.rstrip("\n").count("\n") + 1


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def go_run(folder, package, main, **options):
    """Vets and runs a program that imports a generated file as the package `soc`."""
    write(folder / "go.mod", "module app\n\ngo 1.21\n")
    write(folder / "soc/soc.go", package.read_bytes().decode())
    write(folder / "main.go", main)
    assert run(tool("gofmt"), "-d", package).stdout == ""
    run(tool("go"), "vet", "./soc", cwd=folder)
    return run(tool("go"), "run", ".", cwd=folder, **options).stdout


def build(source, program, *flags, compiler="c++"):
    """Compiles strictly, as C++11 unless the flags say otherwise."""
    run(tool(compiler), "-std=c++11", *STRICT, source, "-o", program, *flags)
    return program
