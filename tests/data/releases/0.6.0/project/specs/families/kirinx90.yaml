# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: KirinX90
id: 26
source: rt
sources: {ub_usable_bytes: dk.limits}
note: The devkit's unreleased source (dk.new) holds back 8 KiB of the unified buffer. Release 8.5.0 held back 10 KiB.

arch: 3003
default_soc: KirinX90
ai_cores: 1
vector_cores: 1
core_types: "AICore,VectorCore"
cube_m: 16
cube_n: 8
cube_k: 16
ub_bytes: 128 KiB
ub_usable_bytes: 118 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 128 KiB
fb_bytes: 2 KiB
bt_bytes: 1 KiB
l2_bytes: 0 B
cube_target: dav-l300
fixpipe: true
aic_version: AIC-L-300
ub_block_bytes: 32 B
load3d_constraints: true
instruction_table: empty
corrections:
  ub_usable_bytes:
    vendor: 128 KiB
    reason: Kernels may use only 118 KiB. L1 does not shrink.
    evidence: The limit in dk.limits, which releases 8.5.0 to 9.1.0 have too.

socs:
  - name: KirinX90
    id: 99
    source: rt
    since_cann: "8.5.0"
