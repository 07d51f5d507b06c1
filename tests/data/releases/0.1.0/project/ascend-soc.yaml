format: 1
database: specs
command: make soc
families: [Ascend310P, Ascend910B, Ascend910_93, Lab9]
fields: [generation, arch, ai_cores, ub_bytes, bf16]
specs: [soc/a3.yaml, soc/lab.yaml]
enums:
  - name: DeviceType
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: A3, value: 1, families: [Ascend910_93]}
      - {name: _310P3, value: 2, socs: [Ascend310P3]}
      - {name: LAB, same_value_as: A3, families: [Lab9]}
      - {name: OTHER, value: -1, default: true}
  - name: Slice
    members:
      - {name: WHOLE, value: 1, families: [Ascend910B]}
  - name: CannName
    members:
      - {name: ANY, value: 1, default: true}
outputs:
  - {target: python, path: out/soc_table.py}
  - {target: python, path: out/names_only.py, detect: false}
  - {target: cpp, path: out/soc.hpp, namespace: mypkg}
  - {target: cmake, path: out/AscendSoc.cmake, namespace: mypkg}
  - {target: shell, path: out/ascend_soc.sh, namespace: mypkg}
  - {target: json, path: out/soc.json}
  - {template: tools/table.txt.j2, path: out/table.txt, namespace: mypkg, detect: false}
  - {templates: tools/pages, path: out/pages}
