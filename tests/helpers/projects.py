"""Parts of the configs and spec files that tests of a user's project share."""

FOUR_FAMILIES = "families: [Ascend310P, Ascend910B, Ascend910_93, Ascend950]\n"
LAB = """\
family: Ascend950
socs:
  - name: Ascend950PR_95ff
    id: 9001
    source: our lab
    ai_cores: 30
    ub_bytes: 256 KiB
"""
ENUMS = """\
enums:
  - name: NPUDevice
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: _310P3, value: -2, socs: [Ascend310P3]}
      - {name: A3, same_value_as: A2, families: [Ascend910_93]}
  - name: Tier
    members:
      - {name: FIRST, value: 1, socs: [Ascend910B]}
      - {name: REST, value: 7, default: true}
"""
HOSTILE = [
    *"\"'`\\;#@%|<>&*?[]{}()\n\t é芯😀",
    "$(touch ran)",
    "${X}",
    "*/",
    "??/",
    "-->",
]
HOSTILE += ['"""', "]]", "{{ 1 }}", "\\n", "$ENV{HOME}", "ascend_soc", "CACHE"]


def hostile_text(generator):
    return f"a{''.join(generator.choices(HOSTILE, k=10))}{generator.choice(HOSTILE)}"
