# A project that keeps its own enum, and needs nothing of ascend-soc to build or run.
format: 1
families: [Ascend310P, Ascend910B, Ascend910_93, Ascend950]
fields: [generation, arch, ub_bytes]
enums:
  - name: DeviceType
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: A3, value: 1, families: [Ascend910_93]}
      - {name: _310P, value: 2, families: [Ascend310P]}
      - {name: A5, value: 3, families: [Ascend950]}
outputs:
  - {target: python, path: mypkg/_soc.py, detect: false}
  - {target: cpp, path: csrc/soc.hpp, namespace: mypkg}
  - {target: cmake, path: cmake/AscendSoc.cmake}
  - {target: shell, path: scripts/ascend_soc.sh}
