# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend610B
id: 34
source: dk.names
note: Known by name alone.

socs:
  - name: Ascend610B1
    id: 131
    source: dk.names
  - name: Ascend610B2
    id: 132
    source: dk.names
