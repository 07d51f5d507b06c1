"""The sources that only Python asks: ACL and PCI."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import machines
from ascend_soc import DetectionError, Family, NoDeviceError, Soc, detect
from machines import MACHINES
from support import build, write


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
