# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend5162
id: 33
source: dk.new
note: >-
  Its SoC is known by name alone. The devkit's unreleased source (dk.new) gives its library workspace as 1,024
  B. No release is known to have this.

arch: 5162

socs:
  - name: Ascend5162A
    id: 130
    source: dk.new
