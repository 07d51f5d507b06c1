"""The generated Go package, apart from the records that test_languages.py checks."""

import json

from machines import DCMI
from projects import ENUMS
from support import DATABASE, GENERATED, go_run, run, tool

PACKAGE = GENERATED / "go/ascendsoc.go"


def printed(folder, body, package=PACKAGE):
    main = f"""package main
import ("encoding/json"; "errors"; "fmt"; "testing"; soc "app/soc")
var _, _, _ = json.Marshal, errors.Is, testing.AllocsPerRun
func main() {{
{body}
}}
"""
    return go_run(folder / "go", package, main).splitlines()


def test_the_module_is_clean_and_known_as_generated():
    run(tool("go"), "vet", ".", cwd=PACKAGE.parent)
    first = PACKAGE.read_text().splitlines()[0]
    assert first.startswith("// Code generated ") and first.endswith(" DO NOT EDIT.")


def test_a_record_is_the_json_that_show_prints_and_reads_back(cli, tmp_path):
    body = """spec, _ := soc.Resolve("310p3", soc.KindAny)
        text, _ := json.Marshal(spec)
        var again soc.Spec
        fmt.Printf("%s\\n%v %v\\n", text, json.Unmarshal(text, &again), again == spec)"""
    text, again = printed(tmp_path, body)
    assert list(json.loads(text).items()) == list(
        json.loads(cli("show", "310p3", "--json").out).items()
    )
    assert again == "<nil> true"


def test_look_ups(tmp_path):
    body = """spec, _ := soc.FromTorchNPUCode(256)
        fmt.Println(spec.Soc, spec.Family, spec.Arch.Is(soc.ArchDAV2201), spec.UBBytes.Or(0), spec.VectorRegisterBytes)
        spec.UBBytes = spec.L2Bytes
        spec, _ = soc.SocAscend910_9363.Spec()
        fmt.Println(spec.UBBytes.Get())
        _, err := soc.FromTorchNPUCode(7)
        _, known := soc.Soc(8999).Spec()
        fmt.Println(errors.Is(err, soc.ErrUnknown), known, soc.IsSlice("910B4vir05"), soc.IsSlice("x vir1"))
        _, err = soc.Resolve("910B3", "npu")
        fmt.Println(err, len(soc.Socs()), len(soc.FamilyAscend910B.Socs()))
        fmt.Println(testing.AllocsPerRun(9, func() { soc.Resolve("Ascend910B3", soc.KindAny); soc.Resolve("Ascend910B", soc.KindSoc) }))"""
    socs = [soc["family"] for soc in DATABASE["socs"]]
    assert printed(tmp_path, body) == [
        "Ascend910_9363 Ascend910_93 true 196608 unknown",
        "196608 true",
        "true false true false",
        f'kind is one of soc, family, chip, not "npu" {len(socs)} {socs.count("Ascend910B")}',
        "0",
    ]


def test_from_dcmi(tmp_path):
    show = "show := func(it soc.Spec, _ error) { if _, ok := it.Soc.Get(); ok { fmt.Println(it.Soc) } else { fmt.Println(it.Family) } }\n"
    calls = "\n".join(f'show(soc.FromDCMI("{chip}", "{npu}"))' for chip, npu, _ in DCMI)
    assert printed(tmp_path, show + calls) == [it[2] for it in DCMI]


def test_a_users_enums(generate, tmp_path):
    body = """for _, text := range []string{"910B3", "A3", "310P3", "310P1", "Ascend910B"} {
            spec, _ := soc.Resolve(text, soc.KindSoc)
            member, ok := soc.NPUDeviceOf(spec)
            fmt.Println(ok && member == soc.NPUDeviceA3, ok, soc.TierOf(spec))
        }
        fmt.Println(soc.NPUDevice310P3, int(soc.NPUDevice310P3), soc.NPUDeviceA3)"""
    assert printed(tmp_path, body, generate(ENUMS).go) == [
        *["true true REST"] * 2,
        "false true REST",
        "false false REST",
        "false false FIRST",
        "_310P3 -2 A2",
    ]
