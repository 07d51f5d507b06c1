# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Kirin9050
id: 31
source: dk.new
note: >-
  Its SoC is known by name alone. The devkit's unreleased source (dk.new) holds back 8 KiB of a Kirin's unified
  buffer. No release is known to have this.

arch: 5101

socs:
  - name: Kirin9050
    id: 128
    source: dk.new
