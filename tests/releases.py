"""Runs the programs that were written against a release."""

from support import DATA, GENERATED, build, run, tool

RELEASES = DATA / "releases"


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
