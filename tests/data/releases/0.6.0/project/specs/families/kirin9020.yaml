# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Kirin9020
id: 32
source: dk.new
note: >-
  Its SoC is known by name alone. The devkit's unreleased source (dk.new) holds back 8 KiB of a Kirin's unified
  buffer. No release is known to have this.

arch: 3103

socs:
  - name: Kirin9020
    id: 129
    source: dk.new
