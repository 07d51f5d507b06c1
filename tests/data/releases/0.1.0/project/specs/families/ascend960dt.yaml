# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend960DT
id: 6
source: dk.new
note: Its parts are known by name alone.
shapes: ["960dtXXXXX[X]"]

arch: 9201

socs:
  - name: Ascend960DT_961BY
    id: 57
    source: dk.new
  - name: Ascend960DT_961BZ
    id: 58
    source: dk.new
  - name: Ascend960DT_966B7
    id: 59
    source: dk.new
  - name: Ascend960DT_966B8
    id: 60
    source: dk.new
  - name: Ascend960DT_966B8Z
    id: 61
    source: dk.new
  - name: Ascend960DT_968B7
    id: 62
    source: dk.new
  - name: Ascend960DT_969B5
    id: 63
    source: dk.new
  - name: Ascend960DT_969B6
    id: 64
    source: dk.new
