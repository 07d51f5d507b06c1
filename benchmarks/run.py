"""Measures each speed target as a ratio, in one run. See README.md beside this file."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
EXAMPLE = ROOT / "examples/project"
CXX = os.environ.get("CXX", "c++")
INCLUDES = [f"-I{ROOT}/generated/cpp/include", f"-I{ROOT}/generated/cpp/compat"]
ASCEND_SOC = [sys.executable, "-m", "ascend_soc_gen"]
NEEDS = {"go_resolve": "go", "header": CXX, "resolve": CXX, "platform": CXX}
# An exactly linear cost must pass. For twice the SoCs, a quadratic one would give 2.
LINEAR_WITH_NOISE = 1.25


class Ratio(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    target: float  # the least that baseline / ours should be


def output(*command: object, cwd: Path | None = None) -> str:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output(
        list(map(str, command)), env=environment, cwd=cwd, text=True
    )


def numbers(*command: object) -> list[float]:
    return [float(word) for word in output(*command).split()]


def milliseconds(*command: object) -> float:
    start = time.perf_counter()
    output(*command)
    return 1000 * (time.perf_counter() - start)


def best(rounds: list[list[float]]) -> list[float]:
    """The least of each column, since a busy machine only ever adds time."""
    return [min(column) for column in zip(*rounds, strict=True)]


def compiled(name: str, scratch: Path) -> Path:
    source = HERE / f"{name}.cpp"
    output(CXX, "-O2", *INCLUDES, source, "-o", scratch / name, "-pthread", "-ldl")
    return scratch / name


def python_import(scratch: Path) -> Iterator[Ratio]:
    timed = "import time; t = time.perf_counter(); {}; print(time.perf_counter() - t)"
    shutil.copy(EXAMPLE / "mypkg/_device.py", scratch)
    codes = [
        "import ascend_soc; ascend_soc.resolve('ascend910b3').ub_bytes",
        "import _device; _device.DeviceType.from_name('ascend910b3')",
        "import archspec.cpu; archspec.cpu.TARGETS['zen2'].features",
    ]
    commands = [[sys.executable, "-c", timed.format(it)] for it in codes]
    library, enum_file, baseline = best(
        [[1000 * float(output(*it, cwd=scratch)) for it in commands] for _ in range(30)]
    )
    yield Ratio("import and first look-up / archspec", library, baseline, "ms", 2.5)
    yield Ratio("the same for an enum file", enum_file, baseline, "ms", 5)


def python_command(scratch: Path) -> Iterator[Ratio]:
    ours = [sys.executable, "-m", "ascend_soc", "show", "910b3", "--field", "family"]
    theirs = [sys.executable, "-m", "archspec", "cpu"]
    rounds = [[milliseconds(*ours), milliseconds(*theirs)] for _ in range(30)]
    yield Ratio("show --field / archspec cpu", *best(rounds), "ms", 1)


def python_resolve(scratch: Path) -> Iterator[Ratio]:
    setup = "from ascend_soc import resolve; from archspec.cpu import TARGETS"
    timers = [
        timeit.Timer(it, setup) for it in ("resolve('Ascend910B3')", "TARGETS['zen2']")
    ]
    calls = 100_000
    rounds = [[1e9 * it.timeit(calls) / calls for it in timers] for _ in range(15)]
    yield Ratio("Python resolve / archspec's look-up", *best(rounds), "ns", 1 / 3)


def go_resolve(scratch: Path) -> Iterator[Ratio]:
    output("go", "build", "-buildvcs=false", "-o", scratch / "go", cwd=HERE / "go")
    rounds = [numbers(scratch / "go") for _ in range(15)]
    yield Ratio("Go Resolve / map look-up", *best(rounds), "ns", 1 / 3)


def header(scratch: Path) -> Iterator[Ratio]:
    include = "#include <ascend_soc/soc.hpp>\n"
    call = "bool known(const char* name) { return bool(ascend_soc::resolve(name)); }"
    (scratch / "ours.cpp").write_text(include)
    (scratch / "call.cpp").write_text(include + call)
    (scratch / "map.cpp").write_text("#include <map>\n#include <string>\n")
    command = [CXX, *INCLUDES, "-c", "-o", scratch / "out.o"]
    sources = [scratch / f"{name}.cpp" for name in ("ours", "call", "map")]
    rounds = [[milliseconds(*command, it) for it in sources] for _ in range(15)]
    alone, with_call, baseline = best(rounds)
    yield Ratio("compile soc.hpp / <map> and <string>", alone, baseline, "ms", 2)
    yield Ratio("the same with a call of resolve", with_call, baseline, "ms", 1)


def resolve(scratch: Path) -> Iterator[Ratio]:
    program = compiled("resolve", scratch)
    rounds = [numbers(program) for _ in range(15)]
    yield Ratio("C++ resolve / std::map::find", *best(rounds), "ns", 1)


def platform(scratch: Path) -> Iterator[Ratio]:
    stated = {
        "version": ["Short_SoC_version=Ascend910B"],
        "SoCInfo": ["core_type_list=CubeCore,VectorCore", "vector_core_cnt=40"],
        "AICoreSpec": ["ub_size=196608"],
    }
    # Padded to the size of the vendor's file for this SoC: 11 kB, in some 280 lines.
    lines = []
    for section, own in stated.items():
        lines += [f"[{section}]", *own, *(f"other_key_{it}=1024" for it in range(20))]
    for section in ("AICoreintrinsicDtypeMap", "VectorCoreintrinsicDtypeMap"):
        lines += [
            f"[{section}]",
            *(f"{it}=Intrinsic|{'float16,' * 4}" for it in range(107)),
        ]
    file = scratch / "platform.ini"
    file.write_text("\n".join(lines))
    command = [compiled("platform", scratch), "Ascend910B3", file]
    times = best([numbers(*command) for _ in range(30)])
    yield Ratio("first GetInstance / string-map baseline", *times[:2], "ns", 15)
    yield Ratio("three platform calls / string-map baseline", *times[2:4], "ns", 100)
    yield Ratio("the same after SetPlatformRes", times[4], times[3], "ns", 100)


def check(scratch: Path) -> Iterator[Ratio]:
    command = [*ASCEND_SOC, "generate", "--check", "--config"]
    commands = [
        [*command, EXAMPLE / "ascend-soc.yaml"],
        [*command, ROOT / "ascend-soc.yaml"],
        [sys.executable, "-c", "import jinja2, jsonschema, yaml"],
    ]
    rounds = [[milliseconds(*it) for it in commands] for _ in range(30)]
    example, whole, baseline = best(rounds)
    what = "--check of examples/project / importing its libraries"
    yield Ratio(what, example, baseline, "ms", 1 / 4)
    yield Ratio("the same for this repository", whole, baseline, "ms", 1 / 8)


def scale(scratch: Path) -> Iterator[Ratio]:
    """The baseline is the cost of the size before, times the growth of the count."""
    configs = {it: project_with(it, scratch / str(it)) for it in (500, 5_000, 10_000)}
    rounds = [{it: generation_cost(configs[it]) for it in configs} for _ in range(5)]
    costs = {count: min(it[count] for it in rounds) for count in configs}
    for before, count in [(500, 5_000), (5_000, 10_000)]:
        for what, unit, index in [("time", "s", 0), ("peak memory", "MiB", 1)]:
            linear = costs[before][index] * count / before
            label = f"{what} for {count} SoCs / linear from {before}"
            yield Ratio(label, costs[count][index], linear, unit, 1 / LINEAR_WITH_NOISE)


def project_with(count: int, folder: Path) -> Path:
    """The config of a copy of this repository, with SoCs added up to this count."""
    for name in ("specs", "templates", "runtime"):
        shutil.copytree(ROOT / name, folder / name)
    present = len(output(*ASCEND_SOC, "list").splitlines()) - 2
    with (folder / "specs/families/ascend950.yaml").open("a") as file:
        for it in range(count - present):
            file.write(
                f"  - name: Lab{it}\n    id: {10_000 + it}\n    aliases: [L{it}]\n"
            )
            file.write(
                f"    ai_cores: {it}\n    cube_mhz: 9\n    memory_bytes: {it} GiB\n"
            )
    return Path(shutil.copy(ROOT / "ascend-soc.yaml", folder))


def generation_cost(config: Path) -> tuple[float, float]:
    """The processor's seconds, and the MiB, that writing every output takes."""
    shutil.rmtree(config.parent / "generated", ignore_errors=True)
    command = [*ASCEND_SOC, "generate", "--config", config]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main(names: list[str]) -> int:
    known = {
        it.__name__: it
        for it in (
            python_import,
            python_command,
            python_resolve,
            go_resolve,
            header,
            resolve,
            platform,
            check,
            scale,
        )
    }
    if not set(names) <= known.keys():
        sys.exit(f"the benchmarks are {', '.join(known)}")
    ratios: list[Ratio] = []
    for name in names or known:
        if name in NEEDS and not shutil.which(NEEDS[name]):
            print(f"{name} is skipped, since {NEEDS[name]} is not installed")
            continue
        with tempfile.TemporaryDirectory() as scratch:
            ratios += known[name](Path(scratch))
    rows = [
        [what, f"{ours:.1f} {unit}", f"{baseline:.1f} {unit}", baseline / ours, target]
        + ["met" if baseline / ours >= target else "MISSED"]
        for what, ours, baseline, unit, target in ratios
    ]
    headers = ["ours / baseline", "ours", "baseline", "times faster", "target", ""]
    print(tabulate(rows, headers, floatfmt=".2f"))
    return int(any("MISSED" in row for row in rows))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
