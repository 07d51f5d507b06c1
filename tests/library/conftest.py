import json

import pytest

import installs
from ascend_soc import _cann_and_driver
from ascend_soc._doctor import machine_checks

CHECKS = """kernels platform_file torch_npu vllm_ascend setting visible_devices
    environment access health""".split()


@pytest.fixture
def bare_machine(here, monkeypatch):
    """Nothing is installed, but for what a test puts into the working folder."""
    monkeypatch.setenv("HOME", str(here))
    monkeypatch.setattr(_cann_and_driver, "SYSTEM_PREFIX", here / "system")
    monkeypatch.delenv("CONDA_PREFIX", raising=False)
    monkeypatch.setattr(_cann_and_driver, "INSTALL_RECORDS", here / "etc")
    monkeypatch.setattr(_cann_and_driver, "DRIVER_SETTINGS", here / "install.info")
    monkeypatch.setattr(machine_checks, "DEVICE_FOLDER", here / "dev")
    monkeypatch.syspath_prepend(here)


@pytest.fixture
def active_cann(here, monkeypatch):
    def install(*arguments, **options):
        root = installs.cann(here / "opt", *arguments, **options)
        monkeypatch.setenv("ASCEND_HOME_PATH", str(root))
        monkeypatch.setenv("ASCEND_OPP_PATH", str(root / "opp"))
        return root

    return install


@pytest.fixture
def check(cli, bare_machine):
    """Asserts a check of the doctor's: its status, and words of its message."""

    def call(name, soc, status, *words, has_chip=True):
        outcome = cli("doctor", "--json", *(["--soc", soc] if soc else []))
        report = json.loads(outcome.out)
        checks = {it["check"]: it for it in report["checks"]}
        assert list(checks) == CHECKS
        assert checks[name]["status"] == status, checks[name]
        assert [it for it in words if it not in checks[name]["message"]] == []
        has_problem = any(it["status"] == "problem" for it in checks.values())
        assert outcome.status == int(has_problem or not has_chip)
        return report | {"message": checks[name]["message"]}

    return call
