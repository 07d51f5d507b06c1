"""A user's own templates."""

import pytest

from projects import ENUMS, FOUR_FAMILIES
from support import snapshot, write


def test_a_users_template_is_written_without_a_banner_and_always(cli, here):
    template = """\
{% for soc in socs if soc.ai_cores == 10 %}
{{ soc.id }} {{ soc.name }} {{ soc.family }} {{ enums[1].of(soc).name }} {{ soc.bt_bytes | json }}
{% endfor %}
"""
    write(here / "tools/soc.txt.j2", template)
    output = "outputs: [{template: tools/soc.txt.j2, path: soc.txt}]"
    write(here / "ascend-soc.yaml", FOUR_FAMILIES + ENUMS + output)
    write(here / "soc.txt", "old")
    assert cli("generate").status == 0
    assert (here / "soc.txt").read_text() == "".join(
        f"{it} Ascend310P REST null\n"
        for it in ("73 Ascend310P1", "74 Ascend310P2", "76 Ascend310P4")
    )


@pytest.mark.parametrize(
    "mistake, words",
    [
        ("{{ socs[0].ub_size }}", "no attribute 'ub_size'"),
        (
            "{% for s in socs if s.memory_byte is not none %}{% endfor %}",
            "did you mean 'memory_bytes'?",
        ),
        (
            "{{ socs | rejectattr('memory_byte', 'none') | list }}",
            "did you mean 'memory_bytes'?",
        ),
        (
            "{{ families | map(attribute='soc') | join(',') }}",
            "prints an unknown value",
        ),
        ("{{ families | join(',', attribute='soc') }}", "prints an unknown value"),
        ("{{ 'a' ~ families[0].soc }}", "prints an unknown value"),
        ("{{ '%s' % families[0].soc }}", "prints an unknown value"),
        ("{{ '%s %s' % (1, families[0].soc) }}", "prints an unknown value"),
        ("{{ '%s' | format(families[0].soc) }}", "prints an unknown value"),
        ("{{ '{}'.format(families[0].soc) }}", "prints an unknown value"),
        ("{{ families[0].soc | int }}", "prints an unknown value"),
        ("{{ families[0].soc | float }}", "prints an unknown value"),
        ("{{ families[0].soc | upper }}", "prints an unknown value"),
        ("{{ families[0].soc | replace('a', 'b') }}", "prints an unknown value"),
        ("{{ socs | map(attribute='name') }}", "prints a generator"),
        ("{{ families[0].soc }}", "the soc of family Ascend910"),
        ("{{ 'a' ~ families[0]['soc'] }}", "the soc of family Ascend910"),
        (
            "{% set it = families[0].soc %}{{ families[1].soc is none }}{{ it }}",
            "the soc of family Ascend910",
        ),
        (
            "{% for it in socs %}{{ it.ai_cores * 2 }}{% endfor %}",
            "the ai_cores of SoC ",
        ),
        ("{{ socs | sum(attribute='ai_cores') }}", "the ai_cores of SoC "),
        ("{{ [families[0].soc] }}", "the soc of family Ascend910"),
        ("{{ {'a': (1, none)} }}", "prints an unknown value"),
        ("{{ [socs[0].ub_byte] }}", "did you mean 'ub_bytes'?"),
        ("{{ socs[0].ub_byte is number }}", "did you mean 'ub_bytes'?"),
        ("{{ socs[0].ub_byte is string }}", "did you mean 'ub_bytes'?"),
        ("{{ socs[0].ub_byte | default(8) }}", "did you mean 'ub_bytes'?"),
        ("{{ socs[0].name.lower }}", "prints a function"),
        ("{% for %}", "Expected an expression"),
        ("{{ socs | nope }}", "No filter named 'nope'"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ socs.__class__.__name__ }}", "unsafe"),
        ("{{ names._rows | length }}", "unsafe"),
        ("{{ lang.database._families | length }}", "unsafe"),
        ("{{ socs[0].__dict__ | length }}", "unsafe"),
        ("{{ socs[0].sources | python }}", "a dict has no literal"),
        ("{{ names | json }}", "a Names has no literal"),
        ("{{ socs[0].place.path.read_text() }}", "unsafe"),
        ("{{ socs[0].values.clear() }}", "unsafe"),
        ("{% include '../ascend-soc.yaml' %}", "ascend-soc.yaml"),
        ("{% include 'mistake.j2' %}", "recursion"),
    ],
)
def test_a_mistake_in_a_template(mistake, words, cli, here):
    write(here / "tools/mistake.j2", f"fine\n{mistake}\n")
    write(here / "tools/soc.j2", "{% include 'mistake.j2' %}")
    outputs = "[{target: go, path: out/a.go}, {template: tools/soc.j2, path: a}]"
    write(here / "ascend-soc.yaml", f"outputs: {outputs}")
    status, _, err = cli("generate")
    assert status == 2 and err.startswith("tools/mistake.j2:2: ") and words in err
    assert not (here / "out").exists()


@pytest.mark.parametrize(
    "template, printed",
    [
        ("{{ families | map(attribute='name') | json }}", '["Ascend310P"]'),
        ("{{ socs[:2] | map(attribute='id') | go }}", "73, 74"),
        ("{% set ns = namespace(n=0) %}{% for _ in socs %}{% set ns.n = ns.n + 1 %}{% endfor %}{{ ns.n }} {{ namespace }}", "6 ascend_soc"),
        ("{{ families[0].socs | length }}", "6"),
        ("{{ families[0].soc | int(7) }} {{ '12' | int }}", "7 12"),
        ("{{ socs | selectattr('family', 'eq', families[0]) | list | length }}", "6"),
        ("{{ socs[0].colour is defined }} {{ 7 % 4 }} {{ 1 ~ 'a' }}", "False 3 1a"),
        ("{{ families[0].names | json }} {{ socs[0].names | cpp }}", '["Ascend310P", "Ascend710"] "Ascend310P1"'),
        ("{{ enums[0].of(socs[0]) }} {{ enums[0] }} {{ enums[0].members | join }}", "A E A"),
        ("{{ enums[0].of(socs[0].family).image }} {{ enums[0].of(families[0].default_soc) }}", "x A"),
        ("{{ socs[0].family.ub_bytes }} {{ families[0].default_soc.ai_cores }} {{ socs[0].family.lower() }}", "262144 8 ascend310p"),
        ("{{ socs[0] | attr('ai_cores') }} {{ socs[0] | attr('memory_bytes') is none }}", "10 True"),
        ("{{ socs[0].memory_bytes | default(0) | cpp }}", "0"),
        ("{{ socs[2].slices[1].template }} {{ socs[2].slices[1].memory_bytes }}", "vir02 6442450944"),
        ("{{ names.prefixes | json }} {{ names.slice_marker }} {{ names.slice_kinds | json }}", '[["huawei", "华为", "aicore"], ["昇腾"], ["ascendnpu", "npu"], ["ascend", "昇腾"]] vir {"910": "soc"}'),
        ("{% for it in names.patterns if it.family %}{{ it.pattern }} {{ it.family }}{% endfor %}", "310pN Ascend310P"),
        ("{{ names.spellings | selectattr('key', 'eq', 'duo') | map(attribute='record') | join }}", "Ascend310P"),
        ("{{ enums[0].members[0].image }} {{ enums[0].of(socs[0]).attributes | json }}", 'x {"image": "x"}'),
        ("{{ families[0].memory_bytes | default(8) }} {{ 0 | default(8) }}", "8 0"),
        ("{% set it = families[0].soc %}{{ it is none }} {{ it == none }} {{ it is defined }} {{ it is number }} {{ it or 1 }}", "True True True False 1"),
        ("{{ [families[0].soc, 1] | python }} {{ {'a': families[0].soc} | json }} {{ families | map(attribute='soc') | go }}", 'None, 1 {"a": null} nil'),
        ("{{ socs[0].name | cpp }} {{ socs[0].name | python }} {{ socs[:1] | map(attribute='name') | go }}", '"Ascend310P1" "Ascend310P1" "Ascend310P1"'),
        ("{{ socs[0] | cpp }} {{ socs[0].family | cpp }} {{ socs[0].family | string | cpp }}", 'Soc::Ascend310P1 Family::Ascend310P "Ascend310P"'),
        ("{{ header | json }} {{ banner.count('\\n') }}", '["mine"] 0'),
    ],
)  # fmt: skip
def test_what_a_template_can_do(template, printed, cli, here):
    write(here / "a.j2", template)
    config = (
        "header: mine\nfamilies: [Ascend310P]\noutputs: [{template: a.j2, path: a}]\n"
    )
    config += "enums: [{name: E, members: [{name: A, value: 1, default: true, attributes: {image: x}}]}]"
    write(here / "ascend-soc.yaml", config)
    assert cli("generate").is_clean
    assert (here / "a").read_text() == printed


def test_what_editors_leave_in_a_folder_is_passed_over(cli, here):
    for name in [
        "a.j2",
        "parts.j2",
        "a.j2~",
        "#a.j2#",
        "a.j2.bak",
        ".a.j2.swp",
        ".idea/b.j2",
        "parts/c.j2",
    ]:
        write(here / "in" / name, "text")
    write(here / "ascend-soc.yaml", "outputs: [{templates: in, path: out}]")
    assert cli("generate").status == 0
    assert {path.name for path in snapshot(here / "out")} == {"a", "parts"}


TUNED = """\
families: [Ascend310P]
enums:
  - name: Tuning
    members: [{name: A, value: 0, socs: [Ascend310P3], attributes: {share: "0.85", n: "4"}}]
  - name: Other
    members: [{name: B, value: 0, default: true, attributes: {batch: 2}}]
outputs: [{template: a.j2, path: a}]
"""


@pytest.fixture
def rendered(cli, here):
    """Gives what an expression prints for Ascend310P3 and its member, or the error."""

    def call(expression):
        start = "{% set soc, m, other = socs[2], enums[0].members[0], enums[1].members[0] %}"
        write(here / "a.j2", f"{start}{{{{ {expression} }}}}")
        write(here / "ascend-soc.yaml", TUNED)
        status, _, err = cli("generate")
        assert (status, (here / "a").exists()) == ((2, False) if err else (0, True))
        return err or (here / "a").read_text()

    return call


@pytest.mark.parametrize(
    "expression, words",
    [
        ("(soc.ai_cores * m.share) | int", "'0.85' is text; to calculate with it, write `| float`"),
        ("m.share * 2", "`| float`"),
        ("m.attributes.n * 2", "'4' is text"),
        ("(soc.ai_cores | string) * 2", "'8' is text"),
        ("m.share + m.share", "To join texts, write `~`"),
        ("1 - m.share", "`| float`"),
        ("m.n % 2", "`| float`"),
        ("[m.n, '10'] | max", "'4' is text"),
        ("soc.arch.number", "2002 is a number, and has no attribute"),
        ("enums.Tuning", "take an item"),
        ("'abc' | int", "'abc' is no whole number"),
        ("m.share | int", "for a decimal, write `| float`"),
        ("'910_9362' | int", "is no whole number"),
        ("'\u0663' | int", "is no whole number"),
        ("soc | int", "Ascend310P3 is no whole number"),
        ("[1] | int", "is no whole number"),
        ("['a'] | map('int') | list", "is no whole number"),
        ("'nan' | float", "'nan' is no number"),
        ("soc.since_cann | float", "is no number"),
        ("soc.memory_bytes | default | int", "'' is no whole number"),
        ("soc.cores | int(8)", "no attribute 'cores'"),
        ("soc.cores | default(8)", "no attribute 'cores'"),
        ("soc['cores'] | d(8, true)", "no attribute 'cores'"),
        ("soc.family.cores | default(8)", "no attribute 'cores'"),
        ("soc.slices[0].cores | default(8)", "no attribute 'cores'"),
        ("ai_cores | default(8)", "'ai_cores' is undefined"),
        ("m.part | default(8)", "no attribute 'part'"),
        ("m.attributes.part | default(8)", "no attribute 'part'"),
        ("enums[0].of(socs[0]).part | default(8)", "no attribute 'part'"),
        ("socs | map(attribute='cores', default=8) | list", "no attribute 'cores'"),
        ("socs | groupby('cores', default=8) | length", "no attribute 'cores'"),
        ("socs | map(attribute='cores') | list | length", "no attribute 'cores'"),
        ("soc.memory_bytes | cpp", "the memory_bytes of SoC Ascend310P3"),
        ("[1, soc.memory_bytes] | cpp", "the memory_bytes of SoC Ascend310P3"),
        ("socs | map(attribute='memory_bytes') | cpp", "the memory_bytes of SoC"),
        ("soc.memory_bytes | round", "the memory_bytes of SoC Ascend310P3"),
        ("none | wordcount", "an unknown value"),
        ("enums[0].of(socs[0]).share", "enum Tuning has no member for SoC Ascend310P1; add one with `default: true`"),
        ("enums[0].of(soc.name)", "'Ascend310P3' is none; write `of(soc)`"),
        ("soc.name.generation", "'Ascend310P3' is text, and has no attribute 'generation'"),
        ("fields[0]", "this prints a Field"),
        ("'at ' ~ soc.place", "this prints a Place"),
        ("[names]", "this prints a Names"),
    ],
)  # fmt: skip
def test_nothing_is_made_up(expression, words, rendered):
    error = rendered(expression)
    assert error.startswith("a.j2:1: ") and words in error


@pytest.mark.parametrize(
    "expression, printed",
    [
        ("(soc.ai_cores * m.share | float) | int", "6"),
        ("m.n | int * 2, '-1e3' | float, '0x10' | int(base=16)", "(8, -1000.0, 16)"),
        ("'abc' | int(7), m.share | int(default=7), 'abc' | float(1.5)", "(7, 7, 1.5)"),
        ("'-' * 3 ~ '0' * 2 ~ ('v' + m.n) ~ '%s' % m.n", "---00v44"),
        ("other.share | default(1), enums[0].of(socs[0]).share | default(2)", "(1, 2)"),
        ("enums[0].of(socs[0]) is none, enums[0].of(socs[0]).share is defined", "(True, False)"),
        ("socs[1:3] | map(attribute='slices.0.ai_cores', default=0) | list", "[0, 1]"),
        ("{'A2': 1}[soc.name] | default(3), soc.former_names[0] | default(4)", "(3, 4)"),
        ("socs[:2] | map(attribute='memory_bytes', default=5) | list", "[5, 5]"),
        ("socs | groupby('memory_bytes', default=5) | map('first') | list", "[5]"),
    ],
)  # fmt: skip
def test_a_number_that_the_template_asks_for(expression, printed, rendered):
    assert rendered(expression) == printed
