"""The generated Python library."""

import copy
import json
import pickle
import shutil
import sys

import pytest

import ascend_soc
from ascend_soc import Arch, Family, Soc, Spec, from_torch_npu_code, resolve
from machines import DCMI
from support import DATABASE, GENERATED, run, tool


def test_enums_hold_the_names_of_the_database():
    assert [soc.value for soc in Soc] == [soc["soc"] for soc in DATABASE["socs"]]
    assert list(Arch) == DATABASE["arches"]
    assert Soc.Ascend910B4_1.value == "Ascend910B4-1"
    assert Soc.Ascend910_9363 in Family.Ascend910_93.socs
    assert Family.Kirin9020.socs == (Soc.Kirin9020,)


def test_fields_have_their_types():
    spec = Soc.Ascend910B3.spec
    assert spec.soc is Soc.Ascend910B3 and spec.family is Family.Ascend910B
    assert spec.arch is Arch.DAV_2201 and spec.default_soc is Soc.Ascend910B1
    assert (
        spec.bf16 is True and spec.fp8 is False and spec.vector_register_bytes is None
    )
    assert {type(it) for it in spec.as_dict().values()} == {str, int, bool, type(None)}


def test_a_soc_never_equals_the_family_of_its_name():
    assert Soc.Ascend910B == "Ascend910B" == Family.Ascend910B
    assert Soc.Ascend910B != Family.Ascend910B
    assert len({Soc.Ascend910B, Family.Ascend910B}) == 2
    assert resolve(Soc.Ascend910B).family is Family.Ascend910
    assert resolve(Family.Ascend910B).generation == "A2"


@pytest.mark.parametrize("python", ["python", "python3.8"])
def test_members_print_alike_on_every_python(python):
    code = "from ascend_soc import *; s, a = Soc.Ascend910B4_1, Arch.DAV_2201;"
    code += "print(s, f'{s}', '%s' % s, a, f'{a}', f'{a:05d}')"
    printed = run(tool(python), "-B", "-c", code).stdout.split()
    assert printed == ["Ascend910B4-1"] * 3 + ["2201", "2201", "02201"]


def test_a_spec_is_a_read_only_value():
    spec = Soc.Ascend910B3.spec
    assert pickle.loads(pickle.dumps(spec)) == copy.deepcopy(spec) == resolve("910b3")
    assert pickle.loads(pickle.dumps(Family.Ascend310.spec)) != Soc.Ascend310.spec
    assert len({spec, resolve("A2G3"), Soc.Ascend910B4.spec}) == 2
    assert "soc='Ascend910B3'" in repr(spec) and "ub_bytes=196608" in str(spec)
    assert json.loads(json.dumps(spec.as_dict()))["arch"] == 2201
    with pytest.raises(AttributeError, match="read-only"):
        spec.ub_bytes = 1
    with pytest.raises(AttributeError, match="read-only"):
        del spec.ub_bytes


def test_a_spec_that_is_built_again_is_equal():
    assert Spec(Soc.Ascend310) == Soc.Ascend310.spec != Spec(Family.Ascend310)
    assert len({Spec(Soc.Ascend310), Soc.Ascend310.spec}) == 1


def test_a_star_import_brings_only_our_names():
    names = {}
    exec("from ascend_soc import *", names)
    assert {"Soc", "detect_hardware", "slice_of", "SOURCES"} <= names.keys()
    assert not {"os", "sys", "time", "Enum"} & names.keys()


def test_a_name_that_was_resolved_before_keeps_its_meaning_for_each_kind():
    for _ in range(2):
        assert resolve("Ascend910B", "soc").family is Family.Ascend910
        assert resolve("Ascend910B", "family").soc is None
        assert resolve(Soc.Ascend910B, "family").soc is Soc.Ascend910B
        with pytest.raises(ascend_soc.AmbiguousNameError):
            resolve("Ascend910B")


@pytest.mark.parametrize(
    "text, hint",
    [
        ("Ascend 910B (64GB)", "Ascend910B"),
        ("Atlas 300I Duo 96G", "Atlas 300I Duo"),
        ("8 x 910b3 cards", "Ascend910B3"),
    ],
)
def test_the_hint_is_the_known_name_inside_the_text(text, hint):
    with pytest.raises(ascend_soc.UnknownNameError) as caught:
        resolve(text)
    assert caught.value.nearest == (hint,)


def test_only_a_chip_has_slices():
    assert ascend_soc.is_slice("910B9vir1") and ascend_soc.is_slice("910Bvir02")
    assert not ascend_soc.is_slice("nonsense vir1")


@pytest.mark.parametrize("chip, npu, expected", DCMI)
def test_from_dcmi(chip, npu, expected):
    spec = ascend_soc.from_dcmi(chip, npu)
    assert (spec.soc or spec.family) == expected


def test_torch_npu_codes_go_both_ways():
    for soc in Soc:
        if (code := soc.spec.torch_npu_code) is not None:
            expected = Family.Ascend950 if code == 260 else soc
            assert from_torch_npu_code(code) is expected.spec
    assert from_torch_npu_code(256).soc is Soc.Ascend910_9363
    for code in (-1, 0, 226):
        with pytest.raises(ascend_soc.UnknownNameError, match=str(code)):
            from_torch_npu_code(code)


def test_errors_say_what_to_do():
    with pytest.raises(ascend_soc.UnknownNameError, match="Ascend310P3") as caught:
        resolve("Ascend31P3")
    assert pickle.loads(pickle.dumps(caught.value)).nearest[0] == "Ascend310P3"
    both = (
        "Ascend910 with kind soc or family, and family Ascend910_93 .A3. with kind chip"
    )
    with pytest.raises(ascend_soc.AmbiguousNameError, match=both):
        resolve("Ascend910")
    with pytest.raises(ValueError, match="kind is one of"):
        resolve("910B3", kind="npu")
    with pytest.raises(TypeError):
        resolve(None)


def test_a_look_up_imports_only_what_it_needs():
    code = "import enum, os, sys; before = set(sys.modules); import ascend_soc;"
    code += "ascend_soc.resolve('910b3'); print(*sorted(set(sys.modules) - before))"
    loaded = run(sys.executable, "-S", "-c", code).stdout.split()
    own = ["_frozen", "_key", "_names", "_records", "_tables", "_values"]
    assert loaded == ["__future__", "ascend_soc", *(f"ascend_soc.{it}" for it in own)]


@pytest.mark.slow
def test_types_reach_a_users_mypy(tmp_path):
    program = "from ascend_soc import Soc\nx: int = Soc.Ascend910B3.spec.ub_bytes"
    result = run("mypy", "-c", program, check=False, cwd=tmp_path)
    assert 'expression has type "int | None"' in result.stdout


@pytest.mark.parametrize("name", ["detect", "devices_from", "slice_of", "Chip"])
def test_every_public_name_is_of_the_package_whatever_is_used_first(name):
    code = f"""import sys, ascend_soc
ascend_soc.{name}
modules = [it for name, it in sys.modules.items() if name.startswith("ascend_soc._")]
public = [getattr(it, name, None) for it in modules for name in ascend_soc.__all__]
assert {{it.__module__ for it in public if callable(it)}} == {{"ascend_soc"}}
assert set(ascend_soc.__all__) <= set(dir(ascend_soc)) and not hasattr(ascend_soc, "x")"""
    run(sys.executable, "-c", code)


def test_a_copy_of_the_package_works_under_another_name(here):
    package = GENERATED / "python/ascend_soc"
    shutil.copytree(package, here / "my/npu")
    alone = {"PYTHONPATH": here, "SOC_VERSION": "910b3"}
    python = [sys.executable, "-S"]
    command = [*python, "-m", "my.npu"]
    assert (
        run(*command, "detect", "--field", "soc", env=alone).stdout == "Ascend910B3\n"
    )
    assert "usage: python -m my.npu" in run(*command, "--help", env=alone).stdout
    code = """import importlib, pkgutil, my.npu
for module in pkgutil.walk_packages(my.npu.__path__, "my.npu."):
    importlib.import_module(module.name)
print(my.npu.compat.npu_device.get_npu_device().name)"""
    assert run(*python, "-c", code, env=alone).stdout == "A2\n"

    # A replacement that is copied alone uses the installed package.
    shutil.copytree(package / "compat", here / "asc/runtime")
    code = """from asc.runtime import npu_device, platform
print(platform.platform_to_arch("910b3"), npu_device.get_npu_device().name)"""
    setting = {"SOC_VERSION": "910b3"}
    assert run(sys.executable, "-c", code, env=setting).stdout == "c220 A2\n"
