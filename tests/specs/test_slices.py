"""Virtual slices, in every language that has them."""

import csv
import json
import pickle

import pytest

import ascend_soc
from ascend_soc import Family, Slice, Soc, slice_of, slices
from languages import Outputs
from support import (
    ALL_OUTPUTS,
    DATABASE,
    SANITIZE,
    build,
    go_run,
    lint,
    reference,
    run,
    write,
)

GIB = 2**30
FIELDS = ["template", "ai_cores", "ai_cpus", "memory_bytes", "chip_memory_bytes"]
FIELDS += ["for_containers"]
OFFERED = {
    it["soc"]: [[row[key] for key in FIELDS] for row in it.get("slices", [])]
    for it in DATABASE["socs"]
}
NAMED = {
    "910B4vir05_1c_8g": ["vir05_1c_8g", 5, 1, 8 * GIB, 32 * GIB, True],
    "ASCEND910B4-VIR05 1C 8G": ["vir05_1c_8g", 5, 1, 8 * GIB, 32 * GIB, True],
    "310P3vir04_3c": ["vir04_3c", 4, 3, None, None, True],
    "310Pvir01": ["vir01", 1, 1, None, None, True],
    "910vir08": ["vir08", 8, 3, None, None, True],
    "910B9vir05_1c_16g": ["vir05_1c_16g", 5, 1, 16 * GIB, 64 * GIB, True],
    "910B4vir05_2c_8g": ["vir05_2c_8g", 5, 2, 8 * GIB, 32 * GIB, False],
    "910_9363vir05_1c_8g": ["vir05_1c_8g", 5, 1, 8 * GIB, 32 * GIB, None],
    "910B2vir03_1c_8g": ["vir03_1c_8g", 3, 1, 8 * GIB, 64 * GIB, True],
    "910B4": None,
    "910B3vir05_1c_8g": None,
    "310P1vir01": None,
}


def ask_python(outputs, scratch):
    module = {name: getattr(ascend_soc, name) for name in ascend_soc.__all__}
    offered = {
        it.value: [list(row.as_dict().values()) for row in module["slices"](it.spec)]
        for it in module["Soc"]
    }
    named = map(module["slice_of"], NAMED)
    return offered, [it and list(it.as_dict().values()) for it in named]


def ask_cpp(outputs, scratch):
    source = f"""#include "{outputs.cpp}"
#include <iostream>
using namespace ascend_soc;
template <class T> void print(Maybe<T> it) {{ it.has_value() ? std::cout << ',' << it.value() : std::cout << ",null"; }}
void print(const Slice& it) {{
  std::cout << "[\\"" << it.template_name << '"';
  print(it.ai_cores), print(it.ai_cpus), print(it.memory_bytes), print(it.chip_memory_bytes), print(it.for_containers);
  std::cout << ']';
}}
int main() {{
  for (const Spec& soc : socs()) {{
    std::cout << "[\\"" << name(soc.soc) << '"';
    for (const Slice& it : slices(soc)) std::cout << ',', print(it);
    std::cout << "]\\n";
  }}
  for (const char* text : {{{json.dumps(list(NAMED))[1:-1]}}}) {{
    if (const Slice it = slice_of(text)) print(it); else std::cout << "null";
    std::cout << '\\n';
  }}
  return bool(slice_of(nullptr));
}}
"""
    program = build(write(scratch / "a.cpp", source), scratch / "a", *SANITIZE)
    rows = list(map(json.loads, run(program).stdout.splitlines()))
    return {it[0]: it[1:] for it in rows[: -len(NAMED)]}, rows[-len(NAMED) :]


def ask_go(outputs, scratch):
    main = f"""package main
import ("encoding/json"; "os"; soc "app/soc")
func main() {{
	offered, named := map[string][]soc.Slice{{}}, []any{{}}
	for _, spec := range soc.Socs() {{ offered[spec.Soc.String()] = soc.Slices(spec) }}
	for _, text := range []string{{{json.dumps(list(NAMED))[1:-1]}}} {{
		if it, ok := soc.SliceOf(text, soc.KindAny); ok {{ named = append(named, it) }} else {{ named = append(named, nil) }}
	}}
	json.NewEncoder(os.Stdout).Encode([]any{{offered, named}})
}}
"""
    offered, named = json.loads(go_run(scratch / "go", outputs.go, main))
    offered = {
        soc: [list(it.values()) for it in rows or []] for soc, rows in offered.items()
    }
    return offered, [it and list(it.values()) for it in named]


@pytest.mark.parametrize("ask", [ask_python, ask_cpp, ask_go])
def test_every_language_has_the_slices_of_the_json(ask, tmp_path):
    assert ask(Outputs.of_repository(), tmp_path) == (OFFERED, list(NAMED.values()))


def test_the_json_has_every_row_of_the_reference_and_no_other():
    expected = {soc: [] for soc in OFFERED}
    for row in csv.DictReader((reference() / "slices.csv").read_text().splitlines()):
        sizes = [int(row[it]) * GIB for it in ("memory_gib", "chip_memory_gib")]
        on_a2 = False if row["family"] == "Ascend910B" else None
        sizes.append("mc.slices" in row["sources"] or on_a2)
        for soc in row["socs"].split() or Family(row["family"]).socs:
            expected[soc].append(
                [row["template"], int(row["ai_cores"]), int(row["ai_cpus"]), *sizes]
            )
    for soc in ("Ascend910B1", "Ascend910B2", "Ascend910B2C"):  # from the scheduler
        expected[soc].append(["vir03_1c_8g", 3, 1, 8 * GIB, 64 * GIB, True])
    assert expected == OFFERED


def test_containers_cannot_have_most_slices_of_an_a2():
    rows = [row for soc in Family.Ascend910B.socs for row in slices(soc.spec)]
    assert [row.for_containers for row in rows].count(False) == 22 and len(rows) == 39


def test_a_slice_is_a_value():
    share = Slice("vir01", 1, 1, None, None)
    assert share.for_containers is None and repr(share).endswith("for_containers=None)")


def test_a_slice_is_a_read_only_value():
    share = slice_of("910B4vir05_1c_8g")
    assert pickle.loads(pickle.dumps(share)) in set(slices(Soc.Ascend910B4.spec))
    assert slice_of("Ascend910B") is None and "ai_cores=5" in repr(share)
    with pytest.raises(AttributeError, match="read-only"):
        share.ai_cores = 20


@pytest.mark.parametrize("family", ["Ascend910B", "Ascend310B"])
def test_a_vendored_file_has_slices_only_if_it_asks(
    family, generate, cli, here, tmp_path
):
    outputs = generate(f"families: [{family}]\n")
    assert not any(
        "Slices(" in it.read_text() or "slice_of" in it.read_text()
        for it in outputs[:3]
    )
    write(
        here / "ascend-soc.yaml",
        f"families: [{family}]\n" + ALL_OUTPUTS.replace("}", ", slices: true}"),
    )
    assert "the target shell ignores `slices`" in cli("generate").err
    kept = {soc: OFFERED[soc] for soc in Family(family).socs}
    assert ask_cpp(outputs, tmp_path)[0] == ask_go(outputs, tmp_path)[0] == kept
    lint("black", "--check", outputs.python)
    run("mypy", "--strict", outputs.python)


def test_show(cli):
    status, out, err = cli("show", "910B4vir05_1c_8g")
    assert status == 0 and "a virtual slice" in err
    assert ["memory_bytes", "32", "GiB", "8", "GiB"] in map(str.split, out.splitlines())

    def as_json(*arguments):
        return json.loads(cli("show", *arguments, "--json").out)

    assert (
        list(as_json("910B4vir05_1c_8g")["slice"].values()) == NAMED["910B4vir05_1c_8g"]
    )
    assert as_json("910B4vir99")["slice"] == dict.fromkeys(FIELDS) | {
        "template": "vir99"
    }
    assert "slice" not in as_json("910B4") and as_json("310B4", "--slices") == []
    assert [list(it.values()) for it in as_json("310P3", "--slices")] == OFFERED[
        "Ascend310P3"
    ]
    assert "vir05_2c_8g" in cli("show", "910B4", "--slices").out
