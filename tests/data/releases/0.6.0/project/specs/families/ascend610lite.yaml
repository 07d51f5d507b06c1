# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend610Lite
id: 15
source: c81
sources:
  arch: dk

arch: 3102
default_soc: Ascend610Lite
ai_cores: 4
vector_cores: 4
ai_cpus: 2
core_types: "AICore,VectorCore"
cube_mhz: 1250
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
l2_bytes: 16 MiB
l2_bytes_per_cycle: 160
memory_bytes_per_cycle: 30
vector_register_bytes: 256 B
cube_target: dav-m310
vector_target: dav-m310
fixpipe: true

socs:
  - name: Ascend610Lite
    id: 85
    source: c81
    since_cann: "8.1.RC1"
    aic_version: AIC-M-310
    cube_vector_combine: fuse
    ub_block_bytes: 32 B
    ub_banks: 64
    ub_bank_groups: 16
    instruction_table: bs9sx2ab
