"""The replacements for NPUDevice, set_platform and determine_npu_model."""

import enum
import sys
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

import machines
from ascend_soc import Soc
from ascend_soc.compat.npu_device import NPUDevice, get_npu_device, is_a5_device
from ascend_soc.compat.platform import (
    Backend,
    CompilationArch,
    KernelType,
    Platform,
    platform_to_arch,
    set_platform,
)
from machines import MACHINES
from support import GENERATED, run, tool, write


@pytest.fixture
def npu(monkeypatch):
    """A stand-in for torch_npu.npu."""
    npu = Mock(**{"device_count.return_value": 1})
    monkeypatch.setitem(sys.modules, "torch_npu", SimpleNamespace(npu=npu))
    get_npu_device.cache_clear()
    return npu


def test_the_enums_are_theirs():
    members = {"UNDEFINED": 1, "A2": 2, "A3": 3, "A5": 4, "Duo": 5}
    assert {it.name: it.value for it in NPUDevice} == members
    assert [it.value for it in KernelType] == list(range(8))
    assert KernelType.MIX_AIC_1_2.value == 7
    socs = {it.name: it.value for it in Soc if it.spec.generation in ("A2", "A3", "A5")}
    assert {it.name: it.value for it in Platform} == socs


def test_every_torch_npu_code(npu):
    expected = dict.fromkeys([-1, 999, *range(100, 105), *range(240, 244)], "UNDEFINED")
    expected |= dict.fromkeys(range(200, 206), "Duo") | dict.fromkeys(
        range(220, 226), "A2"
    )
    expected |= dict.fromkeys(range(250, 257), "A3") | {260: "A5"}
    for code, name in expected.items():
        get_npu_device.cache_clear()
        npu.get_soc_version.return_value = code
        assert (get_npu_device().name, is_a5_device()) == (name, code == 260)
    assert npu.get_soc_version.call_count == len(expected)


def test_the_wheels_of_2024_have_the_code_only_in_utils(npu):
    del npu.get_soc_version
    npu.utils.get_soc_version.return_value = 224
    assert get_npu_device() is NPUDevice.A2


def test_no_device(npu):
    npu.device_count.return_value = 0
    assert get_npu_device() is NPUDevice.UNDEFINED
    npu.get_soc_version.assert_not_called()


def test_a_runtime_error_is_logged_once(npu, caplog):
    npu.get_soc_version.side_effect = RuntimeError("no driver")
    assert get_npu_device() is get_npu_device() is NPUDevice.UNDEFINED
    [record] = caplog.records
    assert "no driver" in record.message and "npu-smi" in record.message


@pytest.mark.parametrize("name, device", [("ascend910_9363", "A3"), ("", "UNDEFINED")])
def test_without_torch_npu_detection_answers(name, device, npu, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "torch_npu", None)
    monkeypatch.setenv("SOC_VERSION", name)
    assert get_npu_device().name == device
    assert not caplog.records


def test_the_model_backend():
    runtime = Mock()
    set_platform("Model", runtime=runtime)
    theirs = enum.Enum("Platform", {"B4": "Ascend910B4-1"})
    set_platform(Backend.Model, theirs.B4, 0, check=False, runtime=runtime)
    assert runtime.mock_calls == [
        call.use_model(),
        call.set_soc_version(Platform.Ascend910B1),
        call.is_available(),
        call.use_model(),
        call.set_soc_version(Platform.Ascend910B4_1),
        call.set_device(0),
    ]


def test_the_npu_backend():
    runtime = Mock(**{"current_platform.return_value": "Ascend910_9363"})
    with pytest.raises(ValueError, match="is Ascend910_9363, not Ascend910B3"):
        set_platform("NPU", "910b3", runtime=runtime)
    set_platform("NPU", Soc.Ascend910_9363, runtime=runtime)
    assert runtime.mock_calls == [
        *[call.current_platform()] * 2,
        call.use_npu(),
        call.set_soc_version(Platform.Ascend910_9363),
        call.is_available(),
    ]


@pytest.mark.parametrize(
    "arguments", [["GPU"], ["Model", "310P3"], ["Model", "A3"], ["Model", "H100"]]
)
def test_bad_arguments_leave_the_runtime_alone(arguments):
    runtime = Mock()
    with pytest.raises(ValueError, match=arguments[-1]):
        set_platform(*arguments, runtime=runtime)
    assert runtime.mock_calls == []


def test_the_compilation_arch():
    assert [(it.name, str(it)) for it in CompilationArch] == [
        ("C220", "c220"),
        ("C310", "c310"),
    ]
    for platform in Platform:
        is_a5 = Soc(platform.value).spec.generation == "A5"
        expected = CompilationArch.C310 if is_a5 else CompilationArch.C220
        assert platform_to_arch(platform) is expected
        assert platform_to_arch(platform.value) is expected
    with pytest.raises(ValueError, match="Ascend310P3"):
        platform_to_arch("Ascend310P3")


def test_a_missing_runtime(monkeypatch):
    with pytest.raises(
        RuntimeError, match="simulator/Ascend910B3/lib on LD_LIBRARY_PATH"
    ):
        set_platform("Model", "910B3", runtime=Mock(is_available=lambda: False))
    monkeypatch.setitem(sys.modules, "asc", None)
    with pytest.raises(ImportError, match="install pyasc"):
        set_platform("Model")


def test_they_run_on_python_3_8():
    code = "from ascend_soc.compat import npu_device, platform;"
    code += (
        "print(npu_device.get_npu_device().name, platform.Platform.Ascend910B4_1.value)"
    )
    result = run(tool("python3.8"), "-B", "-c", code, env={"SOC_VERSION": "a5"})
    assert result.stdout == "A5 Ascend910B4-1\n"


@pytest.mark.parametrize("cmake", ["cmake", "cmake3.14"])
@pytest.mark.parametrize(
    "machine, arch, model, expected, words",
    [
        ("A2", "a2", "", "Ascend910B4-1", ""),
        ("A3 after an MCU on card -1", "a3", "", "Ascend910_9392", ""),
        ("950PR", "a5", "", "Ascend950PR_9579", ""),
        ("A2", "310p", "Ascend310P3", "", ""),
        ("A2", "a3", "ascend910_9382", "ascend910_9382", ""),
        ("A2", "a3", "Mine;1", "Mine;1", "not a SoC on record"),
        ("A2 not on record", "a2", "", "Ascend910B9", "not a SoC on record"),
        ("A3 not on record", "a3", "", "Ascend910_9399", "not a SoC on record"),
        (
            "A2",
            "a3",
            "",
            None,
            "arch is a3, but npu-smi gives 910B4-1: family Ascend910B",
        ),
        ("first generation", "a2", "", None, "family Ascend910. Set NPU_MODEL"),
        (
            "A3 with no part",
            "a3",
            "",
            None,
            "only the family, Ascend910_93. Set NPU_MODEL",
        ),
        ("A3 that refuses -c", "a3", "", None, machines.REFUSAL),
        ("busy", "a2", "", None, "-8020 (exit status 172) Set NPU_MODEL"),
        (None, "a2", "", None, "Set NPU_MODEL"),
    ],
)
def test_determine_npu_model(
    cmake, machine, arch, model, expected, words, bin_folder, here
):
    if machine:
        machines.install(bin_folder, MACHINES[machine].answers)
    script = f"""include("{GENERATED}/cmake/DetermineNpuModel.cmake")
        set(model stale)
        determine_npu_model(model {arch})
        message(STATUS "[${{model}}]")
    """
    path = write(here / "test.cmake", script)
    result = run(tool(cmake), f"-DNPU_MODEL={model}", "-P", path, check=False)
    assert result.stdout == ("" if expected is None else f"-- [{expected}]\n")
    assert words in " ".join(result.stderr.split()) and bool(words) == bool(
        result.stderr
    )
