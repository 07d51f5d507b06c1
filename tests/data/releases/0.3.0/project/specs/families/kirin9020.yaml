# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Kirin9020
id: 32
source: dk.new
note: Its SoC is known by name alone.

arch: 3103

socs:
  - name: Kirin9020
    id: 129
    source: dk.new
