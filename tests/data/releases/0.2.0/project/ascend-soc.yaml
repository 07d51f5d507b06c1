format: 1
database: specs
header: "SPDX-License-Identifier: MIT"
families: [Ascend910B, Lab9]
fields: [generation, ai_cores, ub_banks]
specs: [soc/a2.yaml, soc/lab.yaml]
enums:
  - name: DeviceType
    members:
      - name: A2
        value: 0
        families: [Ascend910B]
        aliases: [910b]
        attributes: {image: "910b", max_batch: 256, bind_irq: true, ops: [mla, moe]}
      - name: SMALL
        value: 1
        socs: [Ascend910B4]
        attributes: {image: small, max_batch: 8, bind_irq: false, ops: []}
      - {name: LAB, same_value_as: A2, families: [Lab9]}
outputs:
  - {target: python, path: out/device.py, only: DeviceType, header: "fmt: off"}
  - {target: cpp, path: out/device.hpp, only: DeviceType, namespace: mypkg}
  - {target: go, path: out/device/device.go, only: DeviceType, namespace: device}
  - {target: cmake, path: out/Device.cmake, only: DeviceType}
  - {target: shell, path: out/device.sh, only: DeviceType}
  - {target: go, path: out/soc/soc.go, namespace: soc, slices: true}
  - {target: json, path: out/soc.json}
  - {template: tools/table.txt.j2, path: out/table.txt}
