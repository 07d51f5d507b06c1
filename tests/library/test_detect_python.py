"""What only Python has: ACL, PCI, and the questions about the hardware alone."""

import os
import runpy
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

import machines
from ascend_soc import (
    DetectionError,
    Family,
    NoDeviceError,
    Soc,
    WrongHardwareError,
    detect,
    detect_hardware,
    require_hardware,
)
from machines import MACHINES
from support import build, run, write


@pytest.fixture
def acl(tmp_path, monkeypatch):
    """Installs a libascendcl.so whose aclrtGetSocName has the given body."""

    def install(body):
        source = f"""#include <stdio.h>
            #include <stdlib.h>
            #include <unistd.h>
            extern "C" const char* aclrtGetSocName() {{ {body} }}
        """
        library = tmp_path / "libascendcl.so"
        build(write(tmp_path / "acl.cpp", source), library, "-shared", "-fPIC")
        monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))

    return install


def sysfs(folder, *devices):
    for slot, device in enumerate(["8086:d802", "19e5:a222", *devices]):
        for name, number in zip(["vendor", "device"], device.split(":"), strict=True):
            write(folder / f"0000:{slot:02x}:00.0" / name, f"0x{number}\n")
    return folder


def test_acl_answers_where_npu_smi_fails_and_in_another_process(acl, bin_folder):
    machines.install(bin_folder, MACHINES["failure with exit 0"].answers)
    acl('printf("[INFO] no newline"); fflush(stdout); return "Ascend910B";')
    found = detect()
    assert (found.spec.soc, found.source) == (Soc.Ascend910B, "acl")
    with open(f"/proc/{os.getpid()}/maps") as maps:
        assert "libascendcl" not in maps.read()


@pytest.mark.parametrize(
    "name, soc, source",
    [("Ascend910_9382", Soc.Ascend910_9382, "acl"), ("Ascend910B3", None, "npu-smi")],
)
def test_acl_only_refines_a_family(name, soc, source, acl, bin_folder):
    machines.install(bin_folder, MACHINES["A3 that refuses -c"].answers)
    acl(f'return "{name}";')
    found = detect()
    assert (found.spec.soc, found.spec.family) == (soc, Family.Ascend910_93)
    assert found.source == source


@pytest.mark.parametrize(
    "body, error, words",
    [
        ("return nullptr;", NoDeviceError, "acl: no device"),
        ('return "H100";', DetectionError, "acl: gives an unknown SoC name 'H100'"),
        ("abort();", DetectionError, "acl: gives no name"),
        ("sleep(20); abort();", DetectionError, "acl: timed out"),
    ],
)
@pytest.mark.slow
def test_acl_without_an_answer(body, error, words, acl):
    acl(body)
    with pytest.raises(DetectionError, match=words) as caught:
        detect(["acl"], timeout=0.5 if "sleep" in body else None)
    assert caught.type is error


def test_pci_gives_the_family_of_a_busy_device(bin_folder, tmp_path):
    machines.install(bin_folder, MACHINES["busy"].answers)
    found = detect(pci_folder=sysfs(tmp_path, "19e5:d802", "19e5:d802"))
    assert (found.spec, found.source) == (Family.Ascend910B.spec, "pci")


def test_pci_with_two_families(tmp_path):
    with pytest.raises(DetectionError, match="Ascend310P, Ascend910B"):
        detect(["pci"], pci_folder=sysfs(tmp_path, "19e5:d802", "19e5:d500"))


def test_the_error_says_what_each_source_answered(tmp_path):
    with pytest.raises(NoDeviceError) as caught:
        detect(pci_folder=sysfs(tmp_path))
    sources = [
        line.split(":")[0].strip() for line in str(caught.value).splitlines()[1:]
    ]
    assert sources == ["SOC_VERSION", "ASCEND_SOC_VERSION", "npu-smi", "acl", "pci"]


def test_the_caller_chooses_the_sources(bin_folder, monkeypatch):
    machines.install(bin_folder, MACHINES["A2"].answers)
    monkeypatch.setenv("SOC_VERSION", "310P3")
    assert detect(["npu-smi"]).spec.soc is Soc.Ascend910B4_1
    with pytest.raises(ValueError, match="sources are some of"):
        detect("npu-smi")


def test_threads_take_turns_at_npu_smi(bin_folder):
    table = machines.before_a3("Ascend 910B3")
    script = (
        f"#!/bin/sh\nmkdir $0.busy && sleep 0.05 && rmdir $0.busy && echo '{table}'"
    )
    write(bin_folder / "npu-smi", script).chmod(0o755)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(detect, [["npu-smi"]] * 4))
    assert {it.spec.soc for it in found} == {Soc.Ascend910B3}


@pytest.mark.parametrize(
    "device, family",
    [
        ("20c6:d802", "Ascend910B"),
        ("19e5:d808", "Ascend350"),
        ("19e5:d501", "Ascend310P"),
    ],
)
def test_more_pci_ids(device, family, tmp_path):
    assert detect(["pci"], pci_folder=sysfs(tmp_path, device)).spec.family == family


def test_an_npu_of_no_known_family_is_still_a_device(tmp_path):
    with pytest.raises(DetectionError, match="unknown family: 19e5:d805") as caught:
        detect(["pci"], pci_folder=sysfs(tmp_path, "19e5:d805"))
    assert caught.type is DetectionError


def test_acl_is_not_asked_about_a_host_with_different_chips(acl, bin_folder):
    acl('return "Ascend910B4";')
    machines.install(bin_folder, MACHINES["two SoCs of a family"].answers)
    assert detect().spec is Family.Ascend910B.spec
    machines.install(bin_folder, MACHINES["two families"].answers)
    with pytest.raises(DetectionError, match="different chips"):
        detect()


@pytest.mark.parametrize(
    "name, value",
    [("frozen", True), ("executable", None), ("executable", "/usr/bin/uwsgi")],
)
def test_acl_is_passed_over_where_the_program_is_not_python(name, value, monkeypatch):
    monkeypatch.setattr(sys, name, value, raising=False)
    with pytest.raises(
        NoDeviceError, match="acl: not asked: this program has no Python"
    ):
        detect(["acl"])


def test_a_child_that_is_forked_during_a_detection_can_detect(bin_folder, here):
    table = machines.before_a3("Ascend 910B3")
    script = f"#!/bin/sh\nif mkdir busy; then until [ -e done ]; do sleep 0.05; done; fi\necho '{table}'"
    write(bin_folder / "npu-smi", script).chmod(0o755)
    program = """if True:
        import os, signal, threading, time, ascend_soc
        threading.Thread(target=ascend_soc.detect_hardware).start()
        while not os.path.exists("busy"):
            time.sleep(0.01)
        if not os.fork():
            signal.alarm(20)
            print(ascend_soc.detect_hardware().cann_name, flush=True)
            os._exit(0)
        os.wait()
        open("done", "w").close()
    """
    assert run(sys.executable, "-c", program).stdout == "Ascend910B3\n"


@pytest.mark.parametrize(
    "machine, setting, shown",
    [
        ("A2", "ascend910b1", "Ascend910B4-1"),
        ("A2", "a3", "Ascend910B4-1"),
        ("310P as I2", "910b3", "family Ascend310P"),
        ("A2", "ascend910b4_1", None),
        ("A2", "a2", None),
        ("310P as I2", "310p3", None),
        ("busy", "910b3", None),
        pytest.param("hang", "910b3", None, marks=pytest.mark.slow),
    ],
)
def test_a_setting_wins_but_another_chip_is_warned_of(
    machine, setting, shown, bin_folder, monkeypatch
):
    machines.install(bin_folder, MACHINES[machine].answers)
    monkeypatch.setenv("SOC_VERSION", setting)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert detect().source == "SOC_VERSION"
    assert len(caught) == bool(shown)
    for it in caught:
        assert f"npu-smi shows {shown}; detect_hardware()" in str(it.message)
        assert setting in str(it.message) and it.filename == __file__


def test_the_hardware_alone(bin_folder, monkeypatch):
    machines.install(bin_folder, MACHINES["slice"].answers)
    monkeypatch.setenv("SOC_VERSION", "nonsense")
    found = detect_hardware()
    assert (found.cann_name, found.slice.ai_cores) == ("Ascend910B4", 5)
    assert (
        len({found, require_hardware("ascend910b1"), require_hardware("a3", "910b")})
        == 1
    )
    with pytest.raises(WrongHardwareError, match="needs 310p3 .* has Ascend910B4"):
        require_hardware("310p3")


def test_a_chip_outside_a_subset_is_the_wrong_hardware(generate, bin_folder):
    module = runpy.run_path(str(generate("families: [Ascend310P]\n").python))
    machines.install(bin_folder, MACHINES["A2"].answers)
    with pytest.raises(module["WrongHardwareError"], match="needs 310p .* '910B4-1'"):
        module["require_hardware"]("310p")
