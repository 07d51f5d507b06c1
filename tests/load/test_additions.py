"""A user's own SoCs and families, beside those of this and of later releases."""

import runpy

import pytest

from languages import LANGUAGES, Outputs, ask_python, identities
from projects import LAB
from support import ALL_OUTPUTS, DATABASE, build, replace, run, write


@pytest.mark.parametrize("ask", LANGUAGES)
def test_additions(ask, generate, tmp_path):
    new = "family: Lab9\nid: 9000\narches: [{number: 9900}]\narch: 9900\n"
    new += "split_cores: true\nsocs: [{name: Lab9-1, id: 9002, torch_npu_code: 900}]"
    outputs = generate("specs: [lab.yaml, new.yaml]\n", lab=LAB, new=new)
    names = ["950pr_95FF", "a5", "lab91"]
    soc, family, other = ask(outputs, [(name, None) for name in names], tmp_path)
    assert (soc["ai_cores"], soc["l1_bytes"], soc["memory_bytes"]) == (
        "30",
        "524288",
        "",
    )
    assert (soc["ub_usable_bytes"], family["ub_bytes"]) == ("262144", "253952")
    assert (other["soc"], other["arch"], other["split_cores"]) == (
        "Lab9-1",
        "9900",
        "true",
    )
    assert outputs.database["families"][:-1] == DATABASE["families"]
    assert outputs.database["socs"][-2]["sources"]["ai_cores"] == ["our lab"]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("family: Ascend950", "family: Ascend95", "did you mean 'Ascend950'? A new family needs an `id`"),
        ("family: Ascend950", "family: Ascend950\nl2_bytes: 1", "its record cannot change"),
        ("family: Ascend950", "family: A5", "did you mean 'Ascend950'?"),
        ("Ascend950PR_95ff\n    id: 9001", "Ascend950PR_95fe", "A new SoC needs an `id`"),
        ("Ascend950PR_95ff\n    id: 9001", "Ascend910B3", "is of family Ascend910B"),
        ("family: Ascend950", "family: Ascend950\ngeneration: A9", "use a `database` of your own"),
        ("source: our lab", "aliases: [910b]", "a spelling of SoC Ascend910B"),
        ("9001", "8999", "ids below 9000 are the database's"),
    ],
)  # fmt: skip
def test_a_bad_addition(old, new, words, cli, here):
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]")
    line = replace(write(here / "lab.yaml", LAB), old, new)
    status, _, err = cli("validate")
    assert status == 2 and err.startswith(f"lab.yaml:{line}:") and words in err


TAKEN = """\
family: kirin9050
id: 9000
aliases: [Duo, Ascend910_9361]
products: [Atlas 850]
shapes: [310pN]
pci_device: d808
arches: [{number: 5162}]
arch: 5162
socs:
  - {name: Ascend950PR_958D, id: 9001, ai_cores: 3, torch_npu_code: 223}
"""


@pytest.mark.parametrize("ask", LANGUAGES)
def test_what_a_user_declared_wins_with_a_remark(ask, cli, here, tmp_path):
    write(here / "mine.yaml", TAKEN)
    write(here / "ascend-soc.yaml", "specs: [mine.yaml]\n" + ALL_OUTPUTS)
    status, _, err = cli("generate")
    lines = {int(line.split(":")[1]) for line in err.splitlines() if ": note: " in line}
    assert (status, lines) == (0, {1, 3, 4, 5, 6, 7, 10})

    outputs = Outputs.of_project(here)
    texts = [
        "duo",
        "Atlas 850",
        "310p9",
        "910_9361",
        "Kirin9050",
        "950pr_958d",
        "310p3",
    ]
    assert identities(ask(outputs, [(it, None) for it in texts], tmp_path)) == [
        *[("", "kirin9050")] * 5,
        ("Ascend950PR_958D", "kirin9050"),
        ("Ascend310P3", "Ascend310P"),
    ]
    [soc] = [
        it for it in outputs.database["socs"] if it["soc"].lower().endswith("958d")
    ]
    assert (soc["id"], soc["ai_cores"], soc["l2_bytes"]) == (9001, 3, None)
    assert runpy.run_path(str(outputs.python))["from_torch_npu_code"](223).ai_cores == 3


def test_an_entry_without_an_id_amends_our_soc(generate):
    text = "family: Ascend310P\nsocs: [{name: Ascend310P3, source: my board, memory_bytes: 44 GiB, aliases: [mine]}]"
    socs = generate("specs: [mine.yaml]\n", mine=text).database["socs"]
    [soc] = [it for it in socs if it.get("aliases") == ["mine"]]
    assert (soc["id"], soc["ai_cores"], soc["memory_bytes"]) == (75, 8, 44 * 2**30)
    assert (soc["sources"]["memory_bytes"], soc["sources"]["ai_cores"]) == (
        ["my board"],
        ["rt"],
    )
    assert "memory_bytes" not in soc["corrections"] and soc["slices"]


def test_a_pci_device_can_be_added_to_a_known_family(generate, here):
    outputs = generate(
        "specs: [mine.yaml]\n", mine="family: Ascend950\npci_device: d8ff"
    )
    write(here / "pci/0/vendor", "0x19e5")
    write(here / "pci/0/device", "0xd8ff")
    found = runpy.run_path(str(outputs.python))["detect"](["pci"], pci_folder="pci")
    assert found.spec.family == "Ascend950"


def test_an_alias_that_does_nothing_gets_a_remark(cli, here):
    write(here / "mine.yaml", "family: Ascend910B\naliases: [910b]")
    write(here / "ascend-soc.yaml", "specs: [mine.yaml]")
    status, _, err = cli("validate")
    assert (
        status == 0
        and "mine.yaml:2:11: note: '910b' has two meanings, so this does nothing" in err
    )


@pytest.mark.parametrize("ask", LANGUAGES)
def test_a_family_may_be_named_like_a_shell_keyword(ask, generate, tmp_path):
    outputs = generate(
        "specs: [mine.yaml]\n",
        mine="family: esac\nid: 9000\nsocs: [{name: done, id: 9000}]",
    )
    answers = ask(outputs, [("esac", None), ("done", None)], tmp_path)
    assert identities(answers) == [("", "esac"), ("done", "esac")]


def test_a_users_name_that_starts_like_a_new_prefix_keeps_its_meaning(
    cli, here, tmp_path
):
    write(here / "lab.yaml", "family: Lab\nid: 9000\naliases: [NPU-A2]")
    write(here / "ascend-soc.yaml", "specs: [lab.yaml]\n" + ALL_OUTPUTS)
    assert "the start of 'NPU-A2' is a prefix. Yours is used" in cli("generate").err
    answers = ask_python(
        Outputs.of_project(here), [("npu a2", None), ("a2", None)], tmp_path
    )
    assert identities(answers) == [("", "Lab"), ("", "Ascend910B")]


def test_a_users_own_cpp_function_wins_over_one_that_came_later(cli, here):
    write(
        here / "ascend-soc.yaml",
        "outputs: [{target: cpp, path: a.hpp, namespace: mypkg, slices: true}]",
    )
    assert cli("generate").is_clean
    source = """namespace mypkg { inline bool equals(const char*, const char*) { return false; } }
        #include "a.hpp"
        namespace mypkg { inline bool contains(Soc) { return false; } }
        int main() {
          using namespace mypkg;
          return equals("a", "a") || mypkg::contains(Soc::Ascend910B3) || !equals<>("a", "a") ||
                 !resolve("910vir08") || !slice_of("910vir08");
        }"""
    assert run(build(write(here / "a.cpp", source), here / "a")).returncode == 0


def test_a_corrected_formula_holds_only_for_the_inputs_that_it_corrects(cli, here):
    socs = "[{name: Same, id: 9001}, {name: Larger, id: 9002, ub_bytes: 256 KiB}]"
    write(here / "lab.yaml", f"family: KirinX90\nsocs: {socs}")
    write(here / "a.j2", "{{ socs | map(attribute='ub_usable_bytes') | json }}")
    config = (
        "families: [KirinX90]\nspecs: [lab.yaml]\noutputs: [{template: a.j2, path: a}]"
    )
    write(here / "ascend-soc.yaml", config)
    assert cli("generate").is_clean
    assert (here / "a").read_text() == str([118 * 1024, 118 * 1024, 256 * 1024])
