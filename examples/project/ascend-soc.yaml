# A project that keeps its own table and enum, and needs nothing of ascend-soc to build or run.
format: 1
header: "SPDX-License-Identifier: MIT"
enums:
  - name: DeviceType
    members:
      - name: A2
        value: 0
        families: [Ascend910B]
        aliases: [910b]
        attributes: {max_batch: 256}
      - name: A3
        value: 1
        families: [Ascend910_93]
        attributes: {max_batch: 512}
      - name: _310P
        value: 2
        families: [Ascend310P]
        attributes: {max_batch: 32}
      - name: A5
        value: 3
        families: [Ascend950]
        attributes: {max_batch: 512}
regions:
  - path: mypkg/cores.py
    name: cores
    text: |
      {% for soc in socs if soc.generation in ["A2", "A3"] and soc.ai_cores %}
      {% for name in soc.names %}
      "{{ name }}": {{ soc.ai_cores }},
      {% endfor %}
      {% endfor %}
outputs:
  - {target: python, path: mypkg/_device.py, only: DeviceType}
  - {target: cpp, path: csrc/device_type.hpp, only: DeviceType, namespace: mypkg}
  - {target: cmake, path: cmake/DeviceType.cmake, only: DeviceType}
  - {target: shell, path: scripts/_device_type.sh, only: DeviceType}
