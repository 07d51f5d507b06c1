# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend910_55
id: 16
source: rt85

ai_cores: 24
cube_cores: 24
vector_cores: 24
ai_cpus: 7
core_types: "CubeCore,VectorCore"
cube_mhz: 1500
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 248 KiB
l1_bytes: 512 KiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
fb_bytes: 4 KiB
bt_bytes: 4 KiB
l2_bytes: 48 MiB
memory_bytes: 32 GiB
l2_bytes_per_cycle: 128
memory_bytes_per_cycle: 112
vector_register_bytes: 256 B
cube_target: dav-310r6
vector_target: dav-310r6
fixpipe: true
aic_version: AIC-C-310
ub_block_bytes: 32 B
ub_banks: 16
ub_bank_groups: 8
cube_vector_combine: "fuse,split"
instruction_table: ascend910_55

socs:
  - name: Ascend910_5591
    id: 86
    source: rt85
    since_cann: "8.1.RC1"
