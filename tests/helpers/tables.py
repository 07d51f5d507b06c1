"""A project with one region, whose template and SoCs a test can change."""

import json

from support import write

CORES = """\
{% for soc in socs if soc.ai_cores %}
{% for name in soc.names %}
ROW
{% endfor %}
{% endfor %}
"""
PYTHON_ROW = '"{{ name }}": {{ soc.ai_cores }},'
PYTHON_FILE = """\
AI_CORES = {
    # ascend-soc begin rows
    # ascend-soc end rows
    "Simulator": 2,
}
"""


def configure(folder, text, socs=(), path="chips.py"):
    """`text` is the template, or one row of CORES. `socs` are entries of a spec file."""
    if "{% for" not in text and "{{" in text:
        text = CORES.replace("ROW", text)
    region = {"path": path, "name": "rows", "text": text}
    config = {"families": ["Ascend310P"], "regions": [region], "specs": ["lab.yaml"]}
    write(folder / "ascend-soc.yaml", json.dumps(config, indent=1, ensure_ascii=False))
    lab = {"family": "Ascend310P"} | ({"socs": list(socs)} if socs else {})
    write(folder / "lab.yaml", json.dumps(lab, indent=1))


def lab_soc(name, number=0, cores=3, **more):
    return {"name": name, "id": 9001 + number, "ai_cores": cores, **more}
