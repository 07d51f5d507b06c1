format: 1
database: specs
families: [Ascend910B, Ascend960DT, Ascend960PR]
fields: [l2_bytes]
enums:
  - name: DeviceType
    fields: [l2_bytes]
    members:
      - {name: A2, value: 0, families: [Ascend910B], attributes: {l2_bytes: 96 MiB}}
      - {name: A6, value: 1, families: [Ascend960DT, Ascend960PR], attributes: {l2_bytes: 0}}
outputs:
  - {target: python, path: out/device.py, only: DeviceType, detect: false}
  - {target: cpp, path: out/device.hpp, only: DeviceType, namespace: mypkg}
  - {target: go, path: out/device/device.go, only: DeviceType, namespace: device}
  - {target: cmake, path: out/Device.cmake, only: DeviceType, detect: false}
  - {target: shell, path: out/device.sh, only: DeviceType, detect: false}
  - {target: json, path: out/soc.json}
  - {templates: forms, runtime: code, path: out/own}
