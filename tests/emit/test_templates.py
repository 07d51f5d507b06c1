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
    assert (here / "soc.txt").read_text() == "73 Ascend310P1 Ascend310P REST null\n"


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
        ("{{ socs[0].colour | default('none') }} {{ 7 % 4 }} {{ 1 ~ 'a' }}", "none 3 1a"),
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
