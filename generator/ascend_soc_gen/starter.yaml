# What `ascend-soc generate` writes into this project. Paths are relative to this file.
# Commit the outputs: they need nothing of ascend-soc to run. In CI, run
# `ascend-soc generate --check`. Editors find a schema in `ascend-soc path schema`.
format: 1

# Keep only some families (`ascend-soc list` shows them); other names are then refused.
# families: [Ascend310P, Ascend910B, Ascend910_93, Ascend950]

# Keep only some fields (`ascend-soc show 910B3` shows them), beside soc and family.
# fields: [generation, arch, ub_bytes]

# Add SoCs or families that the database does not have yet.
# specs: [soc/lab.yaml]

# Have your own enum, with your own names and values, in every language.
# enums:
#   - name: DeviceType
#     members:
#       - {name: A2, value: 0, families: [Ascend910B]}
#       - {name: A3, value: 1, families: [Ascend910_93]}
#       - {name: OTHER, value: 2, default: true}

# Each target is one self-contained file. Delete those that you do not need.
outputs:
  - {target: python, path: soc/soc_table.py} # `detect: false` leaves detection out
  - {target: cpp, path: soc/soc.hpp} # `namespace: mypkg` renames ascend_soc
  - {target: cmake, path: soc/AscendSoc.cmake}
  - {target: shell, path: soc/ascend_soc.sh}
  - {target: json, path: soc/soc.json}
  # - {template: tools/soc.go.j2, path: pkg/soc.go}
