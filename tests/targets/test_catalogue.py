"""The HTML catalogue, in real Chromium."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

from support import DATABASE, GENERATED, replace, tool

PAGE = GENERATED / "html/index.html"
SOCS = DATABASE["socs"]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("google-chrome") or tool("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens the page from disk. It may ask for nothing else, and report no error."""
    complaints, pages = [], []

    def call(state="", file=PAGE, width=1280, **options):
        page = browser.new_page(viewport={"width": width, "height": 800}, **options)
        page.on("pageerror", complaints.append)
        page.on("console", lambda message: complaints.append(message.text))
        page.on(
            "request",
            lambda it: it.url.startswith(file.as_uri()) or complaints.append(it.url),
        )
        page.goto(f"{file.as_uri()}#{state}")
        pages.append(page)
        return page

    yield call
    for page in pages:
        page.close()
    assert not complaints


def listed(page):
    return page.locator("tbody th a").all_text_contents()


def members(family):
    return [it["soc"] for it in SOCS if it["family"] == family]


def cells(page, table, first_cell):
    rows = page.get_by_role("region", name=table).locator("tr")
    row = rows.filter(has=page.locator(f"th code:text-is('{first_cell}')"))
    return row.locator("td").all_inner_texts()


def test_it_is_one_small_file(cli):
    assert cli("path", "html").out == f"{PAGE}\n"
    assert list(PAGE.parent.iterdir()) == [PAGE]
    assert PAGE.stat().st_size <= 500 * 1024


def test_the_table_has_every_soc_with_current_generations_first(visit):
    names = listed(visit())
    assert sorted(names) == sorted(it["soc"] for it in SOCS)
    current = members("Ascend950") + members("Ascend910_93") + members("Ascend910B")
    assert names[: len(current)] == current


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
        "910B3vir05_1c_16g": ["Ascend910B3"],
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


def test_the_keyboard_alone_reaches_a_comparison_that_can_be_shared(visit):
    page = visit()
    keyboard = page.keyboard

    def tab_to(element, key="Tab"):
        for _ in range(40):
            keyboard.press(key)
            if element.evaluate("it => it === document.activeElement"):
                return
        pytest.fail(f"the keyboard does not reach {element}")

    tab_to(page.get_by_label("Name"))
    keyboard.type("A2")
    for name in ("Ascend910B3", "Ascend910B4"):
        tab_to(page.get_by_label(f"Choose {name}", exact=True))
        keyboard.press("Space")
    tab_to(page.get_by_role("link", name="Compare"), "Shift+Tab")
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
    assert shared.locator("tbody tr:visible code").all_text_contents() == differing


def test_a_soc_shows_its_memory_slices_instructions_sources_and_names(visit):
    page = visit("soc=Ascend910B4-1")
    picture = page.get_by_role("img").text_content()
    for words in ("memory64 GiB", "L0C128 KiB", "buffer192 KiB", "Vector core × 40"):
        assert words in picture
    assert cells(page, "Slices", "vir05_1c_16g")[:4] == ["5", "1", "16 GiB", "64 GiB"]
    assert "hicann/runtime" in cells(page, "Values", "ub_bytes")[1]
    page.locator("summary").click()
    assert cells(page, "Instructions", "vadd") == ["float16 float32 int32 int16"]
    text = page.inner_text("main")
    for words in ("file says 32 GiB", "Soc::Ascend910B4_1", "SocAscend910B4_1"):
        assert words in text
    assert "NPU Ascend910B KIND soc" in visit("soc=Ascend910B").inner_text("main")


def test_every_soc_opens_with_the_values_of_the_json(visit):
    script = """names => names.map(name => {
      socView(socNamed(name));
      return Object.fromEntries(data.fields.map(it => [it.name, valueOf(socNamed(name), it.name)]));
    })"""
    values = visit().evaluate(script, [it["soc"] for it in SOCS])
    fields = [it["name"] for it in DATABASE["fields"]]
    assert values == [{name: soc[name] for name in fields} for soc in SOCS]


def test_unknown_looks_unknown(visit):
    page = visit("soc=Ascend310P3")
    assert cells(page, "Values", "memory_bytes")[0] == "unknown"
    assert "Device memoryunknown" in page.locator("g.unknown").all_text_contents()
    assert visit("soc=Ascend910_9399").inner_text("h1") == "Not on record"


@pytest.mark.parametrize("state", ["", "soc=Ascend310P3", "compare=910B3,310P3,310B1"])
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
