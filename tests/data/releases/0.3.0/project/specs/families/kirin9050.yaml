# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Kirin9050
id: 31
source: dk.new
note: Its SoC is known by name alone.

arch: 5101

socs:
  - name: Kirin9050
    id: 128
    source: dk.new
