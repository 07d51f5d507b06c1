# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: MC32DM11A
id: 27
source: dk
sources: {cube_target: dk.m510, vector_target: dk.m510}
note: >-
  Its SoCs are known by name alone. The devkit's unreleased source (dk.new) puts them into the family MC62. No
  release is known to have this.

arch: 5102
default_soc: MC32DM11AA
cube_target: dav-510r2
vector_target: dav-510r2

socs:
  - name: MC32DM11AA
    id: 125
    source: dk
  - name: MC32DM11AB
    id: 126
    source: dk
  - name: MC32DM11AC
    id: 127
    source: dk
