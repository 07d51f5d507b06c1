# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend610
id: 14
source: rt85

arch: 2002
ai_cores: 10
vector_cores: 8
ai_cpus: 2
core_types: "AICore,VectorCore"
cube_mhz: 960
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 256 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
l2_bytes: 16 MiB
l2_bytes_per_cycle: 114
memory_bytes_per_cycle: 17
cube_target: dav-m200
vector_target: dav-m200-vec
aic_version: AIC-M-200
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
load3d_constraints: true
instruction_table: ascend610

socs:
  - name: Ascend610
    id: 84
    source: rt85
    since_cann: "8.1.RC1"
