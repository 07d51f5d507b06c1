# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: KirinDev0000
id: 22
source: rt
note: >-
  The devkit's unreleased source (dk.new) holds back 8 KiB of a Kirin's unified buffer. No release is known to
  have this.

arch: 5101
ai_cores: 4
vector_cores: 4
core_types: "AICore,VectorCore"
cube_m: 16
cube_n: 16
cube_k: 8
ub_bytes: 128 KiB
l1_bytes: 1.5 MiB
l0a_bytes: 0 B
l0b_bytes: 128 KiB
l0c_bytes: 0 B
fb_bytes: 2 KiB
bt_bytes: 1 KiB
l2_bytes: 0 B
cube_target: dav-l510
fixpipe: true
aic_version: AIC-L-510
ub_block_bytes: 32 B
load3d_constraints: true
instruction_table: empty

socs:
  - name: KirinDev0000
    id: 95
    source: rt
    since_cann: "9.2.0-beta.2"
