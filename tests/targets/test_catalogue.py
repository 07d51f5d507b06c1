"""The HTML catalogue, in real Chromium."""

import csv
import itertools
import json
import re
import shutil
from xml.etree import ElementTree

import pytest
from packaging.version import Version
from playwright.sync_api import expect, sync_playwright

import ascend_soc
from support import DATA, DATABASE, GENERATED, reference, replace, tool

PAGE = GENERATED / "html/index.html"
SOCS = DATABASE["socs"]
VISITS = itertools.count()
NEAR_PRODUCTS = {
    "Atlas 300I Duo推理卡": "Atlas 300I Duo",
    "Atlas 200 DK A2": "Atlas 200I DK A2",
    "Atlas 300I Dou": "Atlas 300I Duo",
}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("google-chrome") or tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def spare_pages():
    """A new page starts a process, which takes longer than most tests."""
    return []


@pytest.fixture
def visit(browser, spare_pages):
    """Opens the page from disk. It may ask for nothing else, and report no error."""
    complaints, pages = [], []

    def call(state="", file=PAGE, width=1280, color_scheme="light"):
        page = spare_pages.pop() if spare_pages else browser.new_page()
        listeners = {
            "pageerror": lambda error: complaints.append(error),
            "console": lambda message: complaints.append(message.text),
            "request": lambda it: it.url.startswith(file.as_uri())
            or complaints.append(it.url),
        }
        for event, listener in listeners.items():
            page.on(event, listener)
        pages.append((page, listeners))
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=color_scheme)
        # With a new query, it is loaded afresh and not only scrolled.
        page.goto(f"{file.as_uri()}?{next(VISITS)}#{state}")
        return page

    yield call
    for page, listeners in pages:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        spare_pages.append(page)
    assert not complaints


def listed(page):
    return page.locator("tbody th a").all_text_contents()


def members(family):
    return [it["soc"] for it in SOCS if it["family"] == family]


def cells(page, table, first_cell):
    rows = page.get_by_role("region", name=table).locator("tr")
    row = rows.filter(
        has=page.locator("th code", has_text=re.compile(f"^{first_cell}$"))
    )
    return row.locator("td").all_inner_texts()


def test_it_is_one_small_file(cli):
    assert cli("path", "html").out == f"{PAGE}\n"
    assert list(PAGE.parent.iterdir()) == [PAGE]
    assert PAGE.stat().st_size <= 500 * 1024


def test_the_main_families_come_first_and_each_has_a_page(visit):
    page = visit()
    assert sorted(listed(page)) == sorted(it["soc"] for it in SOCS)
    assert listed(page)[0] in members("Ascend910B") + members("Ascend310P")
    for name in ("Ascend910B (A2)", "Ascend310P", "Ascend910_93 (A3)"):
        expect(page.get_by_role("link", name=name, exact=True)).to_be_in_viewport()
    page.get_by_role("link", name="Ascend910B (A2)").click()
    expect(page.locator("h1")).to_have_text("Family Ascend910B")
    for words in ("Ascend-cann-910b-ops", "Ascend910B4-1", "--kind family"):
        assert words in page.inner_text("main")


def test_families_are_listed_by_any_name_and_together(visit):
    assert listed(visit("family=A3")) == members("Ascend910_93")
    page = visit("family=Ascend910B")
    page.get_by_label("List Ascend910_93").check()
    page.reload()
    assert set(listed(page)) == {*members("Ascend910B"), *members("Ascend910_93")}
    page.get_by_role("button", name="Peak compute").click(click_count=2)
    peaks = {it["soc"]: it["cube_peak_gflops"] or 0 for it in SOCS}
    assert listed(page) == sorted(listed(page), key=peaks.get, reverse=True)


@pytest.mark.parametrize("clicks", [1, 2])
def test_a_column_sorts_by_value_with_unknown_last(visit, clicks):
    page = visit()
    page.get_by_role("button", name="Memory").click(click_count=clicks)
    sizes = {it["soc"]: it["memory_bytes"] for it in SOCS}
    known = sorted(filter(None, sizes.values()), reverse=clicks == 2)
    unknown = [None] * (len(sizes) - len(known))
    assert [sizes[name] for name in listed(page)] == known + unknown


def test_filters_narrow_the_table_and_survive_a_reload(visit):
    page = visit()
    for text, names in {
        "A2": members("Ascend910B"),
        "atlas 800t a3": members("Ascend910_93"),
        "昇腾910B3": ["Ascend910B3"],
        "910B3vir05_1c_16g": [],
        "Ascend910_9599": ["Ascend950PR_9599"],
        "9392": ["Ascend910_9392"],
        "(nonsense": [],
    }.items():
        page.get_by_label("Name").fill(text)
        assert listed(page) == names
    page.get_by_label("Name").fill("910")
    page.get_by_role("combobox").select_option("Ascend910B")
    page.reload()
    assert listed(page) == members("Ascend910B")


def test_every_name_on_record_finds_its_socs(visit):
    cases = [
        (name, [it["soc"]] if it["soc"] else members(it["family"]))
        for it in SOCS + DATABASE["families"]
        for group in ("former_names", "aliases", "products")
        for name in [it["soc"] or it["family"], *it.get(group, [])]
    ]
    script = "names => names.map(name => socsMatching(name).map(soc => soc.name))"
    answers = visit().evaluate(script, [name for name, _ in cases])
    for (name, socs), found in zip(cases, answers, strict=True):
        assert set(socs) <= set(found), name


def all_sorts_of_names():
    for record in SOCS + DATABASE["families"]:
        name = record["soc"] or record["family"]
        yield from (name, f"{name}vir99", f"{name}q", f"my {name} box")
        for group in ("former_names", "aliases", "products"):
            yield from record.get(group, [])
        yield from (name + it["template"] for it in record.get("slices", []))
    for row in DATABASE["names"]["patterns"]:
        yield row["pattern"].replace("N", "8").replace("X", "e")
    yield from NEAR_PRODUCTS
    for case in json.loads((DATA / "names.json").read_bytes()):
        yield case["text"]


def words_of_the_library(name):
    """What the sentence must say, and the names that it must link to."""
    try:
        spec = ascend_soc.resolve(name)
    except ascend_soc.UnknownNameError as error:
        return ["is an unknown name"], list(error.nearest)
    except ascend_soc.AmbiguousNameError:
        return ["two meanings"], None
    links = [spec.soc, spec.family] if spec.soc else [spec.family]
    if ascend_soc.is_slice(name):
        share = ascend_soc.slice_of(name)
        words = ["is a virtual slice" if share else "slice, of unknown size"]
        if share and share.ai_cores and share.memory_bytes:
            words += [f"with {share.ai_cores} AI core"]
            words += [f"and {share.memory_bytes / 2**30:g} GiB"]
        return words, links
    spelling = ascend_soc.cann_spelling(name, "soc")
    if not spec.soc:
        return ["is not on record" if spelling else "tells only the family"], links
    return ['" is the SoC' if spelling == spec.soc else "was renamed"], links


def test_the_sentence_agrees_with_the_library(visit):
    names = list(dict.fromkeys(all_sorts_of_names()))
    script = """names => names.map(name => sentences([meaningOf(name)], new URLSearchParams(), "q")[0]).map(
      it => [it.textContent, [...it.querySelectorAll("a")].map(link => link.text)])"""
    answers = visit().evaluate(script, names)
    for name, (text, links) in zip(names, answers, strict=True):
        words, expected_links = words_of_the_library(name)
        assert [it for it in words if it not in text] == [], text
        assert expected_links in (None, links), text
    assert len(names) > 900


@pytest.mark.parametrize("key", ["q", "soc"])
@pytest.mark.parametrize(
    "name, words",
    [
        ("910B4vir05_1c_8g", "with 5 AI cores and 8 GiB of memory"),
        ("Ascend910_9399", "not on record, but its name is that of a SoC of the family Ascend910_93 (A3)"),
        ("910b", "in an operator build it is the family Ascend910B (A2)"),
        ("Ascend910", "in npu-smi it is the family Ascend910_93 (A3)"),
        ("Ascend910_9599", "was renamed, and is now the SoC Ascend950PR_9599"),
        ("Atlas 800T A2", "tells only the family Ascend910B"),
        ("Ascend901B4", "the nearest are Ascend910B4"),
    ],
)  # fmt: skip
def test_a_search_and_a_link_say_what_the_name_means(key, name, words, visit):
    assert words in visit(f"{key}={name}").inner_text(".meaning")


def test_an_exact_match_comes_first(visit):
    page = visit("q=910B4")
    assert page.locator(".meant th a").all_text_contents() == ["Ascend910B4"]
    assert listed(page) == ["Ascend910B4", "Ascend910B4-1"]


@pytest.mark.parametrize(
    "text, families",
    [
        ("Atlas 300I", ["Ascend310"]),
        ("A2 A3", ["Ascend910B", "Ascend910_93"]),
        ("Atlas 300I Duo，A2、A3", ["Ascend310P", "Ascend910B", "Ascend910_93"]),
        ("A6", ["Ascend960DT", "Ascend960PR"]),
    ],
)
def test_names_of_families_list_those_alone(text, families, visit):
    assert listed(visit(f"q={text}")) == [it for f in families for it in members(f)]


@pytest.mark.parametrize("key", ["q", "soc"])
@pytest.mark.parametrize(
    "name, phrases",
    [
        ("Atlas 300I Duo", ["Name column of npu-smi info", "SOC_VERSION=Ascend310P3", "cann:9.0.0-310p-ubuntu", "8.5.0 and later Ascend-cann-310p-ops", "before 8.5.0 Ascend-cann-kernels-310p"]),
        ("A3", ["detect --hardware", "board -i <card> -c 0,", "SOC_VERSION=Ascend910_93", "9.0.0-a3-"]),
        ("A5", ["board -i <card>,", "9.0.0 and later Ascend-cann-950-ops"]),
        ("Atlas 300I", ["only SoC on record SOC_VERSION=Ascend310 A CANN image unknown"]),
        ("Atlas 200I DK A2", ["no cann image for this family. Install CANN's toolkit", "Ascend-cann-310b-ops"]),
        ("Ascend960", ["stands for several families, Ascend960DT and Ascend960PR"]),
    ],
)  # fmt: skip
def test_an_owner_is_told_what_to_do_next(key, name, phrases, visit):
    text = " ".join(visit(f"{key}={name}").inner_text("main").split())
    assert [it for it in phrases if it not in text] == []


def test_a_filter_says_that_it_hides_what_was_typed(visit):
    page = visit("family=A2")
    assert "Ascend-cann-910b-ops" in page.inner_text("main")
    page.get_by_label("Name").fill("Atlas 300I Duo")
    text = page.inner_text("main")
    assert "filter hides" in text and "310p-ops" in text and "910b-ops" not in text
    page.get_by_role("button", name="Show all families").click()
    assert listed(page) == members("Ascend310P")


@pytest.mark.parametrize("words", ["All SoCs", "Compare it with"])
def test_a_link_to_all_socs_leaves_the_search(words, visit):
    page = visit("q=910B3&family=A2")
    page.locator("tbody th a").click()
    page.get_by_role("link", name=words).click()
    expect(page.locator(".list tbody tr")).to_have_count(len(SOCS))


def test_a_family_compares_its_socs(visit):
    page = visit("about=A3")
    page.get_by_role("link", name="Compare its SoCs").click()
    expect(page.locator("h1")).to_have_text(" vs ".join(members("Ascend910_93")))


@pytest.mark.parametrize("others", [["Ascend310P3"], ["Ascend310P3", "Ascend910B1"]])
def test_the_name_that_is_offered_mends_a_comparison(others, visit):
    page = visit(f"compare=Ascend901B4,{','.join(others)}")
    page.locator(".meaning a").first.click()
    expect(page.locator("h1")).to_have_text(" vs ".join(["Ascend910B4", *others]))


def test_instructions_are_filtered_by_cell(visit):
    page = visit("soc=Ascend310P3&instructions=open&filter=bfloat16")
    assert "No instruction" in page.inner_text("details")
    assert not page.locator("details tbody tr:visible").count()

    page = visit("soc=Ascend910B3&instructions=open")

    def found(text):
        page.get_by_label("Filter").fill(text)
        return page.locator("details tbody tr:visible code").all_inner_texts()

    assert found("bf16") == found("bfloat16") != []
    assert found("vconv bf16") == ["vconv"]
    assert found("vsub bf16") == []
    assert "vsub" in found("float16 sub")


def test_open_instructions_and_their_place_survive_back_and_a_reload(visit):
    page = visit("soc=Ascend910B3")
    page.locator("summary").click()
    page.get_by_label("Filter").fill("float32")
    row = page.locator("details tbody tr:visible").last
    row.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    page.evaluate("location.hash = 'about=A3'")
    expect(page.locator("h1")).to_have_text("Family Ascend910_93")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_label("Filter")).to_have_value("float32")
        expect(row).to_be_in_viewport()
        assert page.evaluate("scrollY") == place


def test_a_cut_cell_is_seen_to_be_cut(visit):
    marks = """row => [row.cells[0], row].map(
      it => getComputedStyle(it, "::after").content.includes("…"))"""
    for state in ("sort=-cube_peak_gflops", "compare=910B3,910B4,910B4-1"):
        page = visit(state, width=360)
        for place, expected in [(0, "right"), (40, "left right"), (9999, "left")]:
            page.locator(".scroll").evaluate("(it, x) => it.scrollTo(x, 0)", place)
            classes = " ".join(f"cut-{it}" for it in expected.split())
            expect(page.locator(".scroll")).to_contain_class(classes)
            page.evaluate("new Promise(requestAnimationFrame)")
            seen = page.locator("tbody tr").first.evaluate(marks)
            assert seen == ["left" in expected, "right" in expected]


def cited_files(page):
    """By SoC, the platform files that its page names, and the addresses of them."""
    script = """() => socs.map(soc => html("div", {}, recordView(soc, new URLSearchParams(), [])))
      .map(view => [
        [...view.querySelectorAll("small, p")].flatMap(it => it.textContent.match(/(?<= in )\\S+?(?=\\.ini)/g) ?? []),
        [...view.querySelectorAll("a[href$='.ini']")].map(it => it.href)])"""
    names = page.evaluate("socs.map(soc => soc.name)")
    return dict(zip(names, page.evaluate(script), strict=True))


@pytest.mark.parametrize("soc", ["Ascend310P2", "Ascend910_9361"])
def test_a_soc_with_no_file_has_its_familys_values(soc, visit):
    page = visit(f"soc={soc}")
    origin = cells(page, "Values", "ub_bytes")[1]
    assert origin.startswith("From its family: hicann/runtime")
    assert f"{soc}.ini" not in page.inner_html("main")


def test_every_cited_platform_file_is_on_record_in_that_source(visit):
    rows = list(csv.DictReader((reference() / "releases.csv").read_text().splitlines()))
    releases = {"c81": "8.1.RC1", "rt85": "8.5.0", "rt": "9.2.0-beta.2"}
    on_record = set()
    for key, source in DATABASE["sources"].items():
        files = [source["path"].rpartition("/")[2]]
        if key in releases:
            files = [f"{it['soc']}.ini" for it in rows if it[releases[key]] == "1"]
        on_record |= {(source["commit"], file) for file in files}
    for soc, (named, addresses) in cited_files(visit()).items():
        linked = {(it.split("/")[6], it.rpartition("/")[2]) for it in addresses}
        assert linked <= on_record, soc
        assert {f"{it}.ini" for it in named} <= {file for _, file in linked}, soc
        assert set(named) <= {soc}


def test_a_value_leads_to_its_file_and_to_its_correction(visit):
    page = visit("soc=Ascend910B4-1")
    file = "src/platform/platform_config/cann/Ascend910B4-1.ini"
    assert page.locator(f"td a[href$='e0c2d1f5a586/{file}']").count()
    for _ in range(2):
        page.get_by_role("link", name="corrected by us").last.click()
        expect(page.locator("#correction-memory_bytes")).to_be_focused()
        expect(page.locator("#correction-memory_bytes")).to_be_in_viewport()


def test_every_key_that_a_source_cites_is_in_that_file(visit):
    script = """() => socs.flatMap(soc => data.fields.map(field => html("div", {}, originOf(soc, field))))
      .map(it => [it.textContent, [...it.querySelectorAll("a[href$='.ini']")].map(link => link.href)])"""
    releases = {
        DATABASE["sources"][key]["commit"]: name
        for key, name in [("rt", "9.2.0-beta.2"), ("rt85", "8.5.0")]
    }
    checked = set()
    for text, addresses in visit().evaluate(script):
        if not (
            cited := re.search(
                r"(\w+?) under \[(\w+)\] in (\S+\.ini)",
                re.sub(r"hicann/runtime", " ", text),
            )
        ):
            continue
        key, section, file = cited.groups()
        for release in filter(
            None, (releases.get(it.split("/")[6]) for it in addresses)
        ):
            lines = (reference() / "cann" / release / file).read_text()
            assert re.search(rf"(?m)^\[{section}\][^[]*^{key} *=", lines), text
            checked.add(file)
    with_file = {it.name for it in reference().glob("cann/*/*.ini")}
    assert checked == with_file & {f"{it['soc']}.ini" for it in SOCS}


def test_a_flag_that_the_file_lacks_is_said_to_be_missing(visit):
    page = visit("soc=Ascend310P3")
    for flag in ("bf16", "inf_nan", "fixpipe"):
        assert f"file lacks support_{flag}" in cells(page, "Values", flag)[1]
    origin = cells(visit("soc=Ascend310P2"), "Values", "bf16")[1]
    assert "The family's platform files lack support_bf16" in origin


@pytest.mark.parametrize("typed", NEAR_PRODUCTS)
def test_the_right_product_is_offered(typed, visit, cli):
    assert (
        visit(f"q={typed}").locator(".meaning a").first.inner_text()
        == NEAR_PRODUCTS[typed]
    )
    assert NEAR_PRODUCTS[typed] in cli("show", typed).err.partition("nearest")[2]


def test_odd_spaces(visit, cli):
    name = "Atlas\xa0300I\u3000Duo"
    assert listed(visit(f"q={name}")) == members("Ascend310P")
    assert "no-break or full-width space" in cli("show", name).err


def test_a_link_opens_the_top_and_forward_keeps_the_place(visit):
    page = visit("q=910B3")
    soc = page.locator("tbody th a")
    for come_again, place in [(soc.click, 0), (page.go_forward, 900), (soc.click, 0)]:
        come_again()
        expect(page.locator("h1")).to_have_text("Ascend910B3")
        assert page.evaluate("scrollY") == place
        page.evaluate("scrollTo(0, 900)")
        page.go_back()
        expect(page.locator("h1")).to_have_text("Ascend SoCs")


def test_a_comparison_says_which_meaning_it_took(visit):
    page = visit("compare=910b,A3")
    assert page.inner_text("h1") == "Ascend910B vs Family Ascend910_93"
    assert page.locator(".record-type").all_inner_texts() == ["SoC", "Family"]
    assert "is taken here as the SoC Ascend910B" in page.inner_text("main")


@pytest.mark.parametrize(
    "state, mended",
    [
        ("compare=Ascend901B4,310P3&only=differences", "compare=Ascend910B4,310P3&only=differences"),
        ("family=A3,Ascend901B4&sort=soc", "family=A3,Ascend910B4&sort=soc"),
    ],
)  # fmt: skip
def test_a_mended_link_keeps_the_rest(state, mended, visit):
    assert (
        visit(state).locator(".meaning a").first.get_attribute("href") == f"#{mended}"
    )


def test_a_type_that_the_lists_lack_or_spell_otherwise(visit):
    page = visit("soc=Ascend950PR_9599&instructions=open&filter=vadd bfloat16")
    assert "the vendor's own header" in page.inner_text("details")
    page.get_by_label("Filter").fill("vadd half")
    assert "vadd" in page.locator("details tbody tr:visible code").all_inner_texts()


def test_the_filter_keeps_the_note_and_reads_the_types_of_c(visit):
    page = visit("soc=Ascend950PR_9599&instructions=open&filter=vadd")
    assert "lack bfloat16 for vadd" in page.inner_text("details")

    def found(text):
        page.get_by_label("Filter").fill(text)
        return page.locator("details tbody tr:visible code").all_inner_texts()

    assert found("int16_t") == found("int16") != []
    assert found("bfloat16_t") == found("bf16") != []


def test_no_software_is_advised_that_is_older_than_the_soc(visit):
    script = """() => socs.map(soc => [soc.name, softwareTerms(soc).filter(([, it]) => it)
      .map(it => html("p", {}, joined(it, ": ")).textContent).join("\\n")])"""
    advice = dict(visit().evaluate(script))
    for soc in SOCS:
        text, since = advice[soc["soc"]], soc["since_cann"]
        assert f"on record with it: {since or 'None has'}" in text
        for release in re.findall(r"(?:cann:|CANN )([0-9.]+[0-9])", text):
            oldest = Version(since or "0").release
            assert Version(release).release >= oldest, text
        assert since or "ascendai/cann:" not in text
    assert "cann:9.0.0-a3-" in advice["Ascend910_9392"]
    assert "CANN 9.1.0 or later, with -a3- in its tag" in advice["Ascend910_9363"]
    assert "before" not in advice["Ascend910_9363"]
    assert "too old for Ascend910_9363." in visit("about=A3").inner_text("main")


def test_notes_have_links_and_code_in_place_of_keys_and_backticks(visit):
    page = visit("soc=Ascend910B4")
    links = page.locator("#correction-cube_mhz small a").all_inner_texts()
    assert links == ["Ascend/msopprof", "mindie-agent/diagnostics"]
    script = """() => [...socs, ...families.values()].filter(record =>
      html("div", {}, recordView(record, new URLSearchParams(), [])).textContent.includes("`"))"""
    assert page.evaluate(f"({script})().map(it => it.name)") == []
    assert "cann" in visit("about=310B").locator(".aside code").all_inner_texts()


def test_each_snippet_says_where_our_files_are(visit):
    text = visit("soc=Ascend910B3").inner_text("main")
    for what in ("include", "go", "cmake", "shell"):
        assert f"$(ascend-soc path {what})" in text


def test_sources_can_be_read_on_a_phone(visit):
    page = visit("soc=Ascend910B3", width=360)
    assert page.locator(".values").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert "pipx install" in page.inner_text("footer")


def test_a_comparison_keeps_its_good_names(visit):
    page = visit("compare=910B3,nonsense,ascend910b3,310P3,")
    assert page.inner_text("h1") == "Ascend910B3 vs Ascend310P3"
    assert '"nonsense" is an unknown name' in page.inner_text("main")
    assert "memory_bytes" in page.locator("tr.unsure code").all_text_contents()


def test_the_choice_and_the_place_are_kept(visit):
    page = visit("chosen=Ascend910B3,Ascend910B4")
    third = page.get_by_role("link", name="Kirin9020", exact=True)
    third.click()
    expect(page.locator("h1")).to_have_text("Kirin9020")
    page.go_back()
    expect(third).to_be_focused()
    expect(third).to_be_in_viewport()
    third.click()
    page.get_by_role("link", name="Compare it with").click()
    expect(page.locator(".chosen span")).to_have_text(
        "Ascend910B3, Ascend910B4, Kirin9020"
    )
    page.get_by_label("Choose Ascend950PR_9599", exact=True).check()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Compare")).to_be_focused()


def test_names_stay_in_view_and_whole_on_a_phone(visit):
    page = visit("compare=910B3,310P3,950PR_9599", width=360)
    page.locator(".comparison").evaluate("it => it.scrollTo(999, 0)")
    expect(page.locator("tbody th").first).to_be_in_viewport(ratio=1)
    lines = "links => links.map(it => it.getClientRects().length)"
    assert page.locator("thead a").evaluate_all(lines) == [1, 1, 1]

    page = visit(width=360)
    page.get_by_role("button", name="fp8").focus()
    fixed = page.locator("thead th").first.bounding_box()
    for _ in range(11):
        page.keyboard.press("Shift+Tab")
        assert page.locator(":focus").bounding_box()["x"] >= fixed["x"] + fixed["width"]


def test_the_keyboard_alone_reaches_a_comparison_that_can_be_shared(visit):
    page = visit()
    keyboard = page.keyboard

    def tab_to(element):
        for _ in range(40):
            keyboard.press("Tab")
            if element.evaluate("it => it === document.activeElement"):
                return
        pytest.fail(f"the keyboard does not reach {element}")

    tab_to(page.get_by_label("Name"))
    keyboard.type("A2")
    for name in ("Ascend910B3", "Ascend910B4"):
        tab_to(page.get_by_label(f"Choose {name}", exact=True))
        keyboard.press("Space")
    tab_to(page.get_by_role("link", name="Compare"))
    keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Ascend910B3 vs Ascend910B4")
    expect(page.locator("h1")).to_be_focused()

    shared = visit(page.url.partition("#")[2])
    one, other = (it for it in SOCS if it["soc"] in ("Ascend910B3", "Ascend910B4"))
    fields = [it["name"] for it in DATABASE["fields"][1:]]
    differing = [name for name in fields if one[name] != other[name]]
    assert shared.locator("tr:has(mark) code").all_text_contents() == differing
    assert cells(shared, "Comparison", "memory_bytes") == ["64 GiB", "32 GiB"]
    shared.get_by_label("only the differences").check()
    shared.reload()
    assert shared.locator("tbody tr:visible code").all_text_contents() == differing


def test_a_soc_shows_its_memory_slices_instructions_sources_and_names(visit):
    page = visit("soc=Ascend910B4-1")
    picture = page.get_by_role("img").text_content()
    for words in ("memory64 GiB", "L0C128 KiB", "buffer192 KiB", "Vector core × 40"):
        assert words in picture
    assert cells(page, "Slices", "vir05_1c_16g")[:4] == ["5", "1", "16 GiB", "64 GiB"]
    origin = cells(page, "Values", "ub_bytes")[1]
    assert "ub_size under [AICoreSpec] in Ascend910B4-1.ini" in origin
    assert "× the clock" in cells(page, "Values", "cube_peak_gflops")[1]
    for start in ("hicann/runtime/tree/e0c2d1f5a586/src", "sgl-project/sglang/issues"):
        assert page.locator(f"a[href^='https://github.com/{start}']").count()
    page.locator("summary").click()
    page.get_by_label("Filter").fill("VADDS")
    assert page.locator("details tbody tr:visible code").all_inner_texts() == ["vadds"]
    page.get_by_label("Filter").fill("")
    assert cells(page, "Instructions", "vadd") == ["float16 float32 int32 int16"]
    text = page.inner_text("main")
    for words in (
        "file says 32 GiB",
        "#include <ascend_soc/soc.hpp>\nascend_soc::Soc::Ascend910B4_1",
        "SocAscend910B4_1",
        "may still work",
    ):
        assert words in text
    assert "NPU Ascend910B KIND soc" in visit("soc=Ascend910B").inner_text("main")


def test_every_soc_opens_with_the_values_of_the_json(visit):
    script = """names => names.map(name => {
      recordView(socNamed(name), new URLSearchParams(), []);
      return Object.fromEntries(data.fields.map(it => [it.name, valueOf(socNamed(name), it.name)]));
    })"""
    values = visit().evaluate(script, [it["soc"] for it in SOCS])
    fields = [it["name"] for it in DATABASE["fields"]]
    assert values == [{name: soc[name] for name in fields} for soc in SOCS]


def test_unknown_looks_unknown(visit):
    page = visit("soc=Ascend310P3")
    assert cells(page, "Values", "memory_bytes")[0] == "unknown"
    assert "Device memoryunknown" in page.locator("g.unknown").all_text_contents()
    picture = page.get_by_role("img").text_content()
    assert "Vector core × 7" in picture and "Fixpipe" not in picture
    assert visit("soc=Ascend901B4").inner_text("h1") == "Not on record"


@pytest.mark.parametrize(
    "state",
    ["", "soc=Ascend310P3", "about=A5", "q=310Pvir01", "compare=910B3,310P3,310B1"],
)
def test_it_fits_a_phone_in_light_and_dark(visit, state):
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = visit(state, width=360, color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        backgrounds.add(page.evaluate("getComputedStyle(document.body).background"))
    assert len(backgrounds) == 2


def test_text_from_the_specs_and_the_address_stays_text(visit, cli, clone):
    text = "</script><!-- <img src=x onerror=alert(1)> &amp; ${x} 昇腾"
    entry = "  - name: Ascend910B3\n"
    note = f"{entry}    note: {json.dumps(text, ensure_ascii=False)}\n"
    replace(clone / "specs/families/ascend910b.yaml", entry, note)
    assert cli("generate").status == 0
    file = clone / "generated/html/index.html"
    assert text in visit("soc=Ascend910B3", file).inner_text("main")
    assert '"<b>x</b>"' in visit("soc=<b>x</b>", file).inner_text("main")


def test_the_readme_picture_is_drawn_from_the_specs():
    picture = ElementTree.parse(GENERATED / "markdown/families.svg").getroot()
    texts = ["".join(it.itertext()) for it in picture.findall("{*}text")]
    assert texts[texts.index("Ascend910B A2") + 1] == str(len(members("Ascend910B")))
