# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend031
id: 12
source: rt

arch: 3004
ai_cores: 1
vector_cores: 1
ai_cpus: 4
core_types: "AICore,VectorCore,CubeCore"
cube_mhz: 330
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 30 KiB
l1_bytes: 64 KiB
l0a_bytes: 8 KiB
l0b_bytes: 8 KiB
l0c_bytes: 16 KiB
fb_bytes: 1 KiB
bt_bytes: 1 KiB
l2_bytes: 4 MiB
l2_bytes_per_cycle: 256
memory_bytes_per_cycle: 17
cube_target: dav-t300
vector_target: dav-t300
fixpipe: true
aic_version: AIC-T-300
ub_block_bytes: 32 B
ub_banks: 8
ub_bank_groups: 2
cube_vector_combine: "fuse,split"
instruction_table: ascend031

socs:
  - name: Ascend031
    id: 80
    source: rt
    since_cann: "8.1.RC1"
