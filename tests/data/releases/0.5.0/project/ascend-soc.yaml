format: 1
database: specs
families: [Ascend910, Ascend910B]
fields: [cube_mhz]
enums:
  - name: DeviceType
    members:
      - {name: A2, value: 0, families: [Ascend910B], attributes: {share: "0.9"}}
      - {name: FIRST, value: 1, families: [Ascend910], attributes: {share: "0.5"}}
regions:
  - path: table.py
    name: clocks
    text: |
      {% for soc in socs if soc.name in ["Ascend910A", "Ascend910B4"] %}
      {{ soc.name | python }}: ({{ soc.cube_mhz }}, {{ soc.bt_bytes | default(0) }}, {{ enums[0].of(soc).share }}),
      {% endfor %}
outputs:
  - {target: python, path: out/device.py, only: DeviceType}
  - {target: json, path: out/soc.json}
