"""The database against the vendor's files, read here without the importer."""

import configparser
import csv

import pytest

from ascend_soc import resolve
from support import DATA, DATABASE, GENERATED, reference

SOCS = {soc["soc"]: soc for soc in DATABASE["socs"]}
KEYS = {
    "arch": "NpuArch",
    "ai_cores": "ai_core_cnt",
    "cube_cores": "cube_core_cnt",
    "vector_cores": "vector_core_cnt",
    "ai_cpus": "ai_cpu_cnt",
    "cube_mhz": "cube_freq",
    "ub_bytes": "ub_size",
    "l1_bytes": "l1_size",
    "l0a_bytes": "l0_a_size",
    "l0b_bytes": "l0_b_size",
    "l0c_bytes": "l0_c_size",
    "fb_bytes": "fb0_size",
    "bt_bytes": "bt_size",
    "l2_bytes": "l2_size",
    "memory_bytes": "memory_size",
    "l2_bytes_per_cycle": "l2_rate",
    "memory_bytes_per_cycle": "ddr_rate",
    "vector_register_bytes": "vector_reg_width",
    "cube_target": "CCEC_AIC_version",
    "vector_target": "CCEC_AIV_version",
    "cube_m": "cube_m_size",
    "cube_n": "cube_n_size",
    "cube_k": "cube_k_size",
}
# older_socs.csv does not have these.
NEWER_KEYS = {
    "aic_version": "AIC_version",
    "ffts_mode": "ffts_mode",
    "ub_block_bytes": "ubblock_size",
    "ub_banks": "ubbank_num",
    "ub_bank_groups": "ubbank_group_num",
}
# Where the specs know better than the file, or know what it does not say.
EXCEPTIONS = {
    ("Ascend910B4-1", "memory_bytes"): 64 * 2**30,
    ("Ascend950DT_9573", "memory_bytes"): 126 * 2**30,
    ("Ascend910B2C", "memory_bytes"): 64 * 2**30,
    ("Ascend310B1", "memory_bytes"): None,
    **{(f"Ascend310P{it}", "memory_bytes"): None for it in "1357"},
    **{(f"Ascend910{it}", "cube_mhz"): 1650 for it in ("B4", "B4-1", "_9362")},
    ("Ascend310P3", "cube_mhz"): 1080,
    **{("MC62CM12AA", f"{it}_target"): "dav-510r2" for it in ("cube", "vector")},
    ("Ascend610Lite", "arch"): 3102,
    ("BS9SX2AA", "arch"): 3102,
}


def rows(name):
    return csv.DictReader((reference() / name).read_text().splitlines())


def newest_files():
    files = {row["soc"]: row for row in rows("older_socs.csv")}
    for path in sorted(reference().glob("cann/*/*.ini")):
        parser = configparser.ConfigParser(interpolation=None)
        parser.optionxform = str
        parser.read(path)
        sections = ["version", "SoCInfo", "AICoreSpec", "AICoreMemoryRates"]
        files[path.stem] = {
            key: it for name in sections for key, it in parser[name].items()
        }
    return files


def test_every_figure_equals_the_newest_platform_file():
    files = newest_files()
    assert len(files) == 90
    for name, file in files.items():
        soc = SOCS[name]
        for field, key in (KEYS if "source" in file else KEYS | NEWER_KEYS).items():
            theirs = (
                int(file[key]) if file.get(key, "").isdigit() else file.get(key) or None
            )
            assert soc[field] == EXCEPTIONS.get((name, field), theirs), (name, field)
        assert soc["split_cores"] == (file["core_type_list"] == "CubeCore,VectorCore")
        assert soc["family"] == file["Short_SoC_version"].replace("MC62CM12A", "MC62")
        for flag in ("bf16", "inf_nan", "fixpipe"):
            assert soc[flag] or not file.get(f"support_{flag}"), (name, flag)


def test_since_cann_is_the_oldest_release_with_the_soc():
    oldest = {
        row["soc"]: next((it for it in row if row[it] == "1"), None)
        for row in rows("releases.csv")
    }
    assert {name: SOCS[name]["since_cann"] for name in oldest} == oldest


def test_the_vendors_compiler_agrees_but_for_one_buffer():
    answers = list(
        csv.DictReader((DATA / "compiler_answers.csv").read_text().splitlines())
    )
    assert len(answers) == 61
    differences = {}
    for row in answers:
        spec = resolve(row.pop("target"), "soc")
        for field, value in row.items():
            if getattr(spec, field) != int(value):
                differences[spec.soc.value, field] = int(value)
    assert differences == {(f"Ascend310B{it}", "ub_bytes"): 256 * 1024 for it in "1234"}


def test_what_to_install():
    fields = ["image_tag", "ops_package", "kernels_package"]
    found = {
        name: [getattr(resolve(name), it) for it in fields]
        for name in ("910_9392", "a5", "310b")
    }
    assert found == {
        "910_9392": ["a3", "Ascend-cann-A3-ops", "Atlas-A3-cann-kernels"],
        "a5": ["950", "Ascend-cann-950-ops", None],
        "310b": [None, "Ascend-cann-310b-ops", "Ascend-cann-kernels-310b"],
    }


def test_later_names_and_clocks():
    families = {
        "Ascend710": "Ascend310P",
        "Atlas 900 RCK A2": "Ascend910B",
        "610B2": "Ascend610B",
    }
    families |= dict.fromkeys(
        ["Atlas 950", "Atlas 950DT", "Atlas 850 SuperPoD"], "Ascend950"
    )
    assert {name: resolve(name).family for name in families} == families
    assert resolve("Hi3519AV200").soc == "Hi3519AV200"
    clocks = {"310P2": 1060, "310P4": 1060, "910_9363": 1500}
    assert {name: resolve(name).cube_mhz for name in clocks} == clocks


def test_a_real_ascend310p3_is_faster_than_its_file_says():
    soc = SOCS["Ascend310P3"]
    assert (soc["cube_mhz"], soc["cube_peak_gflops"]) == (1080, 70778)
    assert soc["corrections"]["cube_mhz"]["vendor"] == 1060
    assert "inferred" in soc["corrections"]["cube_mhz"]["reason"]
    assert SOCS["Ascend310P1"]["cube_mhz"] == 1060


@pytest.mark.parametrize("name", ["Ascend910_9691", "Ascend910_9699"])
def test_a_former_soc_of_two_families(name):
    with pytest.raises(ValueError, match="Ascend960DT and Ascend960PR"):
        resolve(name)


def test_derived_figures():
    derived = ["ub_usable_bytes", "l1_usable_bytes", "cube_peak_gflops", "compute_unit"]
    assert [
        [SOCS[name][it] for it in derived] for name in ("Ascend910B3", "KirinX90")
    ] == [
        [196352, 524032, 294912, "ascend910b"],
        [118 * 1024, 1048576, None, "kirinx90"],
    ]
    assert SOCS["Ascend035"]["cube_peak_gflops"] == 76  # 76.8, rounded down


def test_a_soc_known_by_name_has_only_its_familys_figures():
    soc = SOCS["Ascend960DT_968B7"]
    known = [it["name"] for it in DATABASE["fields"] if soc[it["name"]] is not None]
    assert known == [
        "soc",
        "family",
        "arch",
        "generation",
        "compute_unit",
        "default_soc",
        "npu_arch_flag",
        "cce_aicore",
    ]
    own = [
        "ai_cores",
        "cube_cores",
        "vector_cores",
        "ai_cpus",
        "cube_mhz",
        "l2_bytes",
        "memory_bytes",
    ]
    assert None not in [SOCS["MC62CM12AA"][it] for it in own]
    assert {SOCS["MC62DM22AB"][it] for it in own} == {None}


def test_the_socs_that_have_no_platform_file_on_record():
    counts = [
        "ai_cores",
        "cube_cores",
        "vector_cores",
        "ai_cpus",
        "cube_mhz",
        "l2_bytes",
    ]
    assert [
        [SOCS[name][it] for it in counts]
        for name in ("Ascend950PR_958d", "Ascend950PR_957a", "Ascend960DT_966B7")
    ] == [
        [32, 32, 64, 7, 1650, 112 * 2**20],
        [28, 28, 56, None, None, None],
        [None, 54, 54, 8, 1800, 128 * 2**20],
    ]
    sources = SOCS["Ascend960DT_966B7"]["sources"]
    assert sources["cce_aicore"] == sources["generation"] == ["a6"]
    assert SOCS["Ascend910B3"]["sources"]["cce_aicore"] == ["dk85"]


def test_every_figure_has_a_source_or_a_formula():
    stated = [field["name"] for field in DATABASE["fields"] if "formula" not in field]
    for record in DATABASE["families"] + DATABASE["socs"]:
        for field in (it for it in stated if record[it] is not None):
            assert record["sources"][field], (record["soc"], field)
    assert SOCS["Ascend910B4-1"]["corrections"]["memory_bytes"]["vendor"] == 32 * 2**30
    assert SOCS["Ascend610Lite"]["sources"]["arch"] == ["dk"]
    assert SOCS["Ascend610Lite"]["sources"]["ub_bytes"] == ["c81"]


def test_ids_from_9000_are_left_to_users():
    assert max(it["id"] for it in DATABASE["families"] + DATABASE["socs"]) < 9000


def test_the_table_of_socs_gives_each_its_own_row():
    page = (GENERATED / "markdown/socs.md").read_text()
    rows = {line.split(" | ")[0][2:]: line for line in page.splitlines()}
    assert SOCS.keys() <= rows.keys()
    assert "| 1850 MHz | 192 MiB | 64 GiB |" in rows["Ascend910B1"]
    assert "| 1650 MHz | 96 MiB | 32 GiB |" in rows["Ascend910B4"]


@pytest.mark.parametrize(
    "soc, field, value, source",
    [
        ("Ascend960DT_966B7", "aic_version", "AIC-C-310", "a6"),
        ("Ascend960DT_966B7", "l1_bytes", 512 * 1024, "a6.buffers"),
        ("Ascend960DT_966B7", "l0b_bytes", 64 * 1024, "a6.buffers"),
        ("Ascend310P2", "ai_cores", 10, "opcom"),
        ("Ascend310P3", "cube_mhz", 1080, "gs"),
        ("Ascend310P4", "ai_cores", 10, "opcom"),
        ("Ascend310", "aic_version", "AIC-M-100", "c81"),
        ("SD3403", "ub_banks", 48, "c81"),
        ("MC62CM12AA", "ub_bank_groups", 8, "rt.mc62"),
    ],
)
def test_a_value_from_an_older_file_or_a_report(soc, field, value, source):
    assert (SOCS[soc][field], SOCS[soc]["sources"][field]) == (value, [source])


@pytest.mark.parametrize(
    "product, family",
    [
        ("Atlas 300I Model 3010", "Ascend310"),
        ("Atlas 300I DuoA", "Ascend310P"),
        ("Atlas 800D G1 CDLS", "Ascend310P"),
        ("A900T PoD A1", "Ascend910B"),
        ("Atlas 900 A2 PoDc", "Ascend910B"),
        ("Ascend910A2", "Ascend910B"),
        ("Atlas 900 A3", "Ascend910_93"),
        ("Atlas 950 PoD", "Ascend950"),
        ("Atlas 200I/500 A2", "Ascend310B"),
        ("Atlas 800 Model 9000", "Ascend910"),
        ("Atlas 800 Model 9010", "Ascend910"),
        ("Atlas 800-9000", "Ascend910"),
        ("Ascend310P48", "Ascend310P"),
    ],
)
def test_a_name_of_a_product(product, family):
    assert resolve(product).family == family
