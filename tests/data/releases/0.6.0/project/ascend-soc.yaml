format: 1
database: specs
families: [910b, 950]
fields: [ai_cores]
enums:
  - name: DeviceType
    members:
      - {name: SMALL, value: 0, socs: [910b4, ascend910_9579], attributes: {share: "0.5"}}
      - {name: REST, value: 1, families: [A2, A5], attributes: {share: "0.9"}}
regions:
  - path: table.py
    name: cores
    text: |
      {% for soc in socs if soc.id in [10, 46] %}
      {% for name in soc.names %}
      "{{ name }}": ("{{ enums[0].of(soc) }}", "{{ soc.family.generation }}", {{ (soc.ai_cores * (enums[0].of(soc).share | float)) | int }}),
      {% endfor %}
      {% endfor %}
outputs:
  - {target: python, path: out/socs.py, detect: false}
  - {target: json, path: out/soc.json}
