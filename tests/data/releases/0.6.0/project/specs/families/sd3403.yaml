# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: SD3403
id: 30
source: c81

ai_cores: 1
vector_cores: 0
core_types: AICore
cube_mhz: 594
cube_m: 16
cube_n: 8
cube_k: 16
ub_bytes: 192 KiB
l1_bytes: 1 MiB
l0a_bytes: 32 KiB
l0b_bytes: 32 KiB
l0c_bytes: 128 KiB
l2_bytes: 0 B
memory_bytes_per_cycle: 21
cube_target: dav-s200

socs:
  - name: SD3403
    id: 103
    source: c81
    since_cann: "8.1.RC1"
    aic_version: AIC-L-202
    ub_block_bytes: 32 B
    ub_banks: 48
    ub_bank_groups: 16
    instruction_table: hi3796cv300cs
