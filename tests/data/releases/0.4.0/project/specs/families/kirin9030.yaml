# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Kirin9030
id: 21
source: rt
note: >-
  The devkit's unreleased source (dk.new) holds back 8 KiB of a Kirin's unified buffer. No release is known to
  have this.

arch: 3113
default_soc: Kirin9030
ai_cores: 1
vector_cores: 1
core_types: "AICore,VectorCore"
cube_m: 16
cube_n: 8
cube_k: 16
ub_bytes: 128 KiB
l1_bytes: 512 KiB
l0a_bytes: 32 KiB
l0b_bytes: 32 KiB
l0c_bytes: 64 KiB
fb_bytes: 2 KiB
bt_bytes: 1 KiB
l2_bytes: 0 B
cube_target: dav-l311
fixpipe: true
aic_version: AIC-L-311
ub_block_bytes: 32 B
load3d_constraints: true
instruction_table: empty

socs:
  - name: Kirin9030
    id: 94
    source: rt
    since_cann: "8.5.0"
