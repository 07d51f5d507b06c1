# What `ascend-soc generate` writes into this project. Paths are relative to this file.
# Commit the outputs: they need nothing of ascend-soc to run. In CI, run
# `ascend-soc generate --check`. Editors find a schema in `ascend-soc path schema`.
format: 1

# Comment lines for the top of every output, such as your licence.
# header: "SPDX-License-Identifier: Apache-2.0"

# To keep your own table, let us fill its rows. Put the comments
# `ascend-soc begin cores` and `ascend-soc end cores` where they belong, each on its line.
# regions:
#   - path: mypkg/chips.py
#     name: cores
#     text: |
#       {% for soc in socs if soc.ai_cores %}
#       {% for name in soc.names %}
#       "{{ name }}": {{ soc.ai_cores }},
#       {% endfor %}
#       {% endfor %}

# Your own enum, with your own names and values. `ascend-soc list` shows the families.
# A member may also have `aliases: [910b]` and `attributes: {max_batch: 256}`.
enums:
  - name: DeviceType
    # fields: [ub_bytes, bf16]  # attributes whose values come from the database
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: A3, value: 1, families: [Ascend910_93]}
      - {name: _310P, value: 2, families: [Ascend310P]}
      - {name: A5, value: 3, families: [Ascend950]}

# Each output is one file. With `only`, it has just that enum.
# For a function that finds the chip from SOC_VERSION or npu-smi, delete `detect: false`.
outputs:
  - {target: python, path: soc/device_type.py, only: DeviceType, detect: false}
  # - {target: cpp, path: soc/device_type.hpp, only: DeviceType, namespace: mypkg}
  # - {target: go, path: soc/go/device_type.go, only: DeviceType, namespace: soc}
  # - {target: cmake, path: soc/DeviceType.cmake, only: DeviceType, detect: false}
  # - {target: shell, path: soc/device_type.sh, only: DeviceType, detect: false}

  # Without `only`, a file has every SoC with its cores and memory.
  # - {target: python, path: soc/soc_table.py}
  # - {target: json, path: soc/soc.json}

# To make such a file smaller, keep only some families or fields.
# families: [Ascend310P, Ascend910B, Ascend910_93, Ascend950]
# fields: [generation, arch, ub_bytes]

# Add SoCs or families that the database does not have yet.
# specs: [soc/lab.yaml]
