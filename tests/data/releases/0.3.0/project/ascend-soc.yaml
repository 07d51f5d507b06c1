format: 1
database: specs
families: [Ascend310P, Ascend910B]
fields: [image_tag, ops_package, kernels_package]
enums:
  - name: DeviceType
    fields: [ub_bytes, bf16, arch, family]
    members:
      - {name: A2, value: 0, families: [Ascend910B]}
      - {name: DUO, value: 1, families: [Ascend310P], attributes: {ub_bytes: 1024}}
      - name: OTHER
        value: 2
        default: true
        attributes: {ub_bytes: 0, bf16: false, arch: 0, family: none}
outputs:
  - {target: python, path: out/device.py, only: DeviceType}
  - {target: cpp, path: out/device.hpp, only: DeviceType, namespace: mypkg}
  - {target: go, path: out/device/device.go, only: DeviceType, namespace: device}
  - {target: cmake, path: out/Device.cmake, only: DeviceType}
  - {target: shell, path: out/device.sh, only: DeviceType}
  - {target: json, path: out/soc.json}
