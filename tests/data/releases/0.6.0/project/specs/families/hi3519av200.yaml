# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Hi3519AV200
id: 35
source: dk.names
note: Known by name alone.

socs:
  - name: Hi3519AV200
    id: 133
    source: dk.names
