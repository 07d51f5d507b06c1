# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: KirinDev0001
id: 23
source: rt
note: >-
  The devkit's unreleased source (dk.new) holds back 8 KiB of a Kirin's unified buffer. No release is known to
  have this.

arch: 5161
ai_cores: 5
vector_cores: 5
core_types: "AICore,VectorCore"
cube_m: 16
cube_n: 16
cube_k: 8
ub_bytes: 128 KiB
l1_bytes: 1.25 MiB
l0a_bytes: 0 B
l0b_bytes: 64 KiB
l0c_bytes: 0 B
fb_bytes: 2 KiB
bt_bytes: 1 KiB
l2_bytes: 0 B
cube_target: dav-516r1
fixpipe: true
aic_version: AIC-L-516
ub_block_bytes: 32 B
load3d_constraints: true
instruction_table: empty

socs:
  - name: KirinDev0001
    id: 96
    source: rt
    since_cann: "9.2.0-beta.2"
