"""`installed_cann` and `installed_driver`."""

import itertools
import sys
from pathlib import Path

import pytest

import installs
from ascend_soc import DetectionError, InstalledDriver, installed_cann, installed_driver
from support import WITHOUT_ROOT, run, write

IN_ORDER = """6.3.RC3 6.3.RC3.1 7.0.RC1 7.0.0 8.0.RC3.alpha003 8.0.RC3 8.0.0 8.1.RC1.alpha002
    8.1.RC1 8.2.RC2 8.3.RC1 8.5.0.alpha002 8.5.0-beta.1 8.5.0 8.5.2 8.5.10 9.0.0-beta.2
    9.0.0-rc.1 9.0.0 9.0.1 9.1.0-beta.3 9.1.0 24.1.rc3 24.1.rc3.7 24.1.0 24.1.0.3""".split()
pytestmark = pytest.mark.usefixtures("bare_machine")


def at_least(own, wanted):
    return InstalledDriver(Path(), own).at_least(wanted)


def test_the_order_of_versions():
    for (one, own), (other, wanted) in itertools.product(enumerate(IN_ORDER), repeat=2):
        assert at_least(own, wanted.swapcase()) == (one >= other), (own, wanted)


@pytest.mark.parametrize(
    "own, wanted, expected",
    [
        ("9.0.0-beta.2", "9.0", True),
        ("8.5.2", "9.0", False),
        ("9.0.0.beta2", "9.0.0-beta.2", True),
        ("8.3.T102", "8.3", True),
        ("8.3.T102", "8.3.t102", True),
        ("8.3.T102", "8.2.RC2", True),
        ("8.3.RC1", "9.0.T500", False),
        ("9.3.0~weekly.20261009.01", "8.5", True),
        ("9.3.0~weekly.20261009.01", "9.3", True),
        ("9.3.0~weekly.20261009.01", "9.3.1", False),
        ("9.3.1", "9.3.0~weekly.20261009.01", True),
        ("25.0.rc1.b050", "24.1.0", True),
    ],
)
def test_what_two_numbers_decide(own, wanted, expected):
    assert at_least(own, wanted) is expected


@pytest.mark.parametrize(
    "own, wanted, words",
    [
        (None, "8.0", "states its version"),
        ("8.3.T102", "8.3.RC1", "no known order"),
        ("8.3.RC1", "8.3.T102", "no known order"),
        ("9.3.0~weekly.20261009.01", "9.3.0", "no known order"),
        ("8.3", "8.3.RC1", "no known order"),
        ("8.5.0", "latest", "cannot read the version 'latest'"),
        ("8.5.0", "8", "cannot read"),
        ("8.x", "7.0", "cannot read"),
    ],
)
def test_no_order_is_guessed(own, wanted, words):
    with pytest.raises(ValueError, match=words):
        at_least(own, wanted)


@pytest.mark.parametrize("version", ["8.1.RC1", "9.0.0-beta.2"])
def test_a_cann_in_a_default_folder(version, here):
    assert installed_cann() is None and installed_driver() is None
    root = installs.cann(here / "Ascend", version)
    cann = installed_cann()
    assert (cann.home, cann.version, cann.is_active) == (root, version, False)
    assert cann.at_least("8.1") and not cann.at_least("9.0.0")


def test_the_order_of_the_default_folders(here, monkeypatch):
    monkeypatch.setenv("CONDA_PREFIX", str(here / "conda"))
    write(here / "etc/ascend_cann_install.info", f"Install_Path={here}/of_root\n")
    write(here / "Ascend/ascend_cann_install.info", f"Install_Path={here}/of_user\n")
    prefixes = ["system", "Ascend", "conda/Ascend", "of_root", "of_user"]
    homes = ["ascend-toolkit/latest", "cann", "latest", "nnae/latest", "nnrt/latest"]
    for prefix, home in reversed(list(itertools.product(prefixes, homes))):
        write(here / prefix / home / "ascend_nnae_install.info", "version=8.0.0")
        cann = installed_cann()
        assert (cann.home, cann.is_active) == (here / prefix / home, False)


@pytest.mark.parametrize("left", ["", "opp/vendors"])
def test_an_emptied_folder_beside_a_real_one(left, here):
    (here / "system/ascend-toolkit/latest" / left).mkdir(parents=True)
    root = installs.cann(here / "system", "8.5.0")
    assert installed_cann().home == root


@pytest.mark.parametrize("variable", ["ASCEND_HOME", "ASCEND_TOOLKIT_HOME"])
def test_a_variable_that_names_the_prefix(variable, check, here, monkeypatch):
    root = installs.cann(here / "opt", "8.5.0", ["ascend910b"])
    monkeypatch.setenv(variable, str(here / "opt"))
    cann = installed_cann()
    assert (cann.home, cann.version, cann.is_active) == (root, "8.5.0", False)
    check("kernels", "A2", "not checked", "CANN has kernels")


def test_a_prefix_with_only_the_driver_is_no_cann(here, monkeypatch):
    write(here / "opt/driver/version.info", "Version=24.1.rc3")
    monkeypatch.setenv("ASCEND_HOME", str(here / "opt"))
    assert installed_cann() is None


def test_the_first_variable_that_is_set_counts(here, monkeypatch):
    installs.cann(here / "system", "8.5.0")
    variables = [
        "ASCEND_HOME",
        "ASCEND_TOOLKIT_HOME",
        "ASCEND_OPP_PATH",
        "ASCEND_HOME_PATH",
    ]
    for number, variable in enumerate(variables):
        root = installs.cann(here / variable, f"9.{number}.0")
        monkeypatch.setenv(variable, str(here / "gone"))
        with pytest.raises(DetectionError, match=f"{variable}={here}/gone"):
            installed_cann()
        monkeypatch.setenv(variable, f"{root}/opp/" if "OPP" in variable else str(root))
        cann = installed_cann()
        assert (cann.home, cann.version, cann.is_active) == (
            root,
            f"9.{number}.0",
            True,
        )
    monkeypatch.setenv("ASCEND_HOME_PATH", "")
    assert installed_cann().version == "9.2.0"


@pytest.mark.parametrize(
    "file, text, version",
    [
        ("runtime/version.info", "Version=7.7.0.1.238\nversion_dir=8.1.RC1\n", "8.1.RC1"),
        ("share/info/runtime/version.info", "Version=8.5.0\nversion_dir=cann\n", "8.5.0"),
        ("ascend_nnae_install.info", '\ufeffversion = "8.0.0"\r\n', "8.0.0"),
        ("runtime/version.info", "Version=8.5.0\nversion_dir=cann\n", None),
        ("opp/version.info", "Version=7.7.0.1.238\n", None),
    ],
)  # fmt: skip
def test_the_release_and_never_the_inner_number(file, text, version, here, monkeypatch):
    write(here / "cann" / file, text)
    monkeypatch.setenv("ASCEND_HOME_PATH", "cann")
    assert installed_cann().version == version


def test_a_folder_that_cannot_be_read_is_not_missing(here):
    root = installs.cann(here / "closed", "8.5.0")
    root.parent.chmod(0)
    code = "import ascend_soc; it = ascend_soc.installed_cann(); print(it.version, it.is_active)"
    printed = run(
        *WITHOUT_ROOT, sys.executable, "-c", code, env={"ASCEND_HOME_PATH": root}
    )
    root.parent.chmod(0o700)
    assert printed.stdout == "None True\n"


def test_a_home_that_cannot_be_read_is_no_sign_of_a_cann(here):
    home = here / "closed"
    home.mkdir(mode=0)
    code = """import pathlib, ascend_soc._cann_and_driver as it
it.SYSTEM_PREFIX = pathlib.Path("system")
print(it.installed_cann())"""
    printed = run(*WITHOUT_ROOT, sys.executable, "-c", code, env={"HOME": home})
    home.chmod(0o700)
    assert printed.stdout == "None\n"


def test_the_driver(here):
    write(here / "system/driver/version.info", "package_version=1\nVersion=24.1.rc3\n")
    driver = installed_driver()
    assert (driver.home, driver.version) == (here / "system/driver", "24.1.rc3")
    assert driver.at_least("24.1.RC2") and not hasattr(driver, "is_active")
