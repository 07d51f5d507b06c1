"""`ascend-soc diff`."""

import json

import pytest

from support import GENERATED, replace, write

OLD = GENERATED / "json/ascend_soc.json"
A3 = "specs/families/ascend910_93.yaml"


def test_no_difference(cli):
    assert cli("diff", OLD, OLD) == (0, "", "")


@pytest.mark.parametrize(
    "file, old, new, lines",
    [
        (A3, "memory_bytes: 32 GiB", "memory_bytes: 48 GiB", ["changed SoC Ascend910_9363: memory_bytes 32 GiB -> 48 GiB"]),
        (A3, "[A3,", "[A3, Third,", ["added spelling 'third'"]),
        (A3, " 910C,", " 910-c,", []),
        (A3, " 910C,", "", ["BREAKING: removed spelling '910c'"]),
        (A3, "id: 12\n", "id: 500\n", ["BREAKING: changed SoC Ascend910_9362: id 12 -> id 500"]),
        (A3, "name: Ascend910_9361", "name: Ascend910_9360", ["BREAKING: removed SoC Ascend910_9361", "added SoC Ascend910_9360"]),
        (A3, "code: 255", "code: 299", ["BREAKING: removed torch_npu code 255", "added torch_npu code 299", "changed SoC Ascend910_9362: torch_npu_code 255 -> 299"]),
        (A3, "d803", "d809", ["BREAKING: removed PCI device d803", "added PCI device d809"]),
        ("specs/naming.yaml", "Huawei, ", "", ["BREAKING: removed prefix 'huawei'"]),
        ("specs/enums.yaml", "[Ascend910B]}\n      - {name: A3, value: 3, families: [Ascend910_93]}", "[Ascend910B, Ascend910_93]}\n      - {name: A3, value: 3}", ["BREAKING: changed family Ascend910_93: NPUDevice.A3 -> NPUDevice.A2"]),
        ("specs/enums.yaml", "value: 5, families: [Ascend310P]", "value: 5, families: [Ascend310P], socs: [Ascend910B3]", ["BREAKING: changed SoC Ascend910B3: NPUDevice.A2 -> NPUDevice.Duo"]),
        ("specs/enums.yaml", "value: 5, families: [Ascend310P]", "value: 5, families: [Ascend310P, Ascend310B]", ["changed family Ascend310B: no member -> NPUDevice.Duo"]),
        ("specs/slices.yaml", "ai_cpus: 1, memory_bytes: 3 GiB", "ai_cpus: 1, memory_bytes: 4 GiB", ["changed SoC Ascend310P3: slice vir01 of 24 GiB: 1 AI cores, 1 AI CPUs, 3 GiB -> 1 AI cores, 1 AI CPUs, 4 GiB"]),
        ("specs/slices.yaml", "for_containers: true", "for_containers: false", [f"changed SoC Ascend310P3: slice vir0{it} of 24 GiB for containers: yes -> no" for it in "1 2 2_1c 4 4_3c 4_3c_ndvpp 4_4c_dvpp".split()]),
        ("specs/fields.yaml", "name: simt\n", "name: simt\n    internal: true\n", ["BREAKING: removed field simt"]),
        ("specs/enums.yaml", "Duo, value: 5", "Duo, value: 6", ["BREAKING: changed compat member NPUDevice.Duo: value 5 -> value 6"]),
        ("specs/enums.yaml", "name: Duo", "name: I2", ["BREAKING: removed compat member NPUDevice.Duo", "added compat member NPUDevice.I2"]),
    ],
)  # fmt: skip
def test_a_change(file, old, new, lines, cli, clone):
    config = "database: specs\noutputs: [{target: json, path: new.json}]"
    write(clone / "ascend-soc.yaml", config)
    replace(clone / file, old, new)
    assert cli("generate").status == 0
    status, out, _ = cli("diff", OLD, "new.json")
    assert (status, out.splitlines()) == (int(bool(lines)), lines)


def test_a_soc_that_changes_its_family_is_a_break(cli, here):
    new = json.loads(OLD.read_bytes())
    new["socs"][0]["family"] = "Ascend310"
    out = cli("diff", OLD, write(here / "new.json", json.dumps(new))).out
    assert (
        "BREAKING: changed SoC Ascend910A: family Ascend910 -> family Ascend310" in out
    )


def test_a_name_that_comes_to_give_one_soc_is_no_break(cli, here):
    new = json.loads(OLD.read_bytes())
    new["families"][2]["aliases"].remove("910C1")
    new["socs"][11]["aliases"] = ["910C1"]
    out = cli("diff", OLD, write(here / "new.json", json.dumps(new))).out
    assert out.startswith("changed spelling '910c1': family Ascend910_93 -> SoC")


@pytest.mark.parametrize(
    "text, words",
    [
        ("{\n,", "new.json:2:1: not JSON"),
        ("[]", "not an ascend-soc database"),
        ('{"format": 1}', "it lacks 'fields'"),
        ('{"format": 2}', "upgrade ascend-soc"),
    ],
)
def test_a_bad_file(text, words, cli, here):
    status, _, err = cli("diff", OLD, write(here / "new.json", text))
    assert status == 2 and words in err
