"""Runs the programs that were written against a release.

As a script, it records the release that is about to be made.
"""

import shutil
import tempfile
from pathlib import Path

from ascend_soc_gen import __version__
from support import ASCEND_SOC, DATA, GENERATED, ROOT, build, run, tool, write

RELEASES = DATA / "releases"
FIRST_OF_EACH_FORMAT = ["0.1.0"]


def printed(program, project):
    """What a stored program prints, run in a project with generated outputs."""
    if program.suffix == ".cpp":
        folders = [project, GENERATED / "cpp/include", GENERATED / "cpp/compat"]
        flags = [f"-I{folder}" for folder in folders]
        command = [build(program, project / "program", *flags, "-ldl")]
    elif program.suffix == ".go":
        command = [tool("go"), "run", program]
    else:
        runners = {".py": ["python", "-B"], ".cmake": ["cmake", "-P"], ".sh": ["sh"]}
        command = [*runners[program.suffix], program]
    return run(*command, cwd=project, env={"SOC_VERSION": "ascend910b4vir05"}).stdout


def record(release):
    """Stores the specs, the database, the project's outputs and the programs' answers."""
    project = release / "project"
    shutil.rmtree(project / "specs", ignore_errors=True)
    shutil.copytree(ROOT / "specs", project / "specs")
    shutil.copy(GENERATED / "json/ascend_soc.json", release / "database.json")
    run(*ASCEND_SOC, "generate", cwd=project)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(project, scratch, dirs_exist_ok=True)
        for program in release.glob("programs/*"):
            answers = printed(program, Path(scratch))
            write(release / "printed" / f"{program.name}.txt", answers)


def drop_copies(release):
    """Its config and programs still run, with today's specs."""
    for folder in ("project/specs", "project/out"):
        shutil.rmtree(release / folder, ignore_errors=True)
    (release / "database.json").unlink(missing_ok=True)


if __name__ == "__main__":
    if not (RELEASES / __version__ / "programs").is_dir():
        raise SystemExit(
            f"first add project/ and programs/ to {RELEASES / __version__}"
        )
    record(RELEASES / __version__)
    for release in RELEASES.iterdir():
        if release.name not in (*FIRST_OF_EACH_FORMAT, __version__):
            drop_copies(release)
