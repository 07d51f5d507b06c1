# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: AS31XM1
id: 11
source: c81

ai_cores: 1
vector_cores: 1
ai_cpus: 4
core_types: "AICore,VectorCore,CubeCore"
cube_mhz: 1024
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 248 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 128 KiB
fb_bytes: 2 KiB
bt_bytes: 1 KiB
l2_bytes: 4 MiB
l2_bytes_per_cycle: 256
memory_bytes_per_cycle: 17
cube_target: dav-m300
vector_target: dav-m300
fixpipe: true

socs:
  - name: AS31XM1X
    id: 79
    source: c81
    since_cann: "8.1.RC1"
    aic_version: AIC-M-300
    cube_vector_combine: "fuse,split"
    ub_block_bytes: 32 B
    ub_banks: 64
    ub_bank_groups: 16
    instruction_table: as31xm1x
