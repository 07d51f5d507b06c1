# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend035
id: 13
source: rt

arch: 3505
ai_cores: 1
vector_cores: 0
core_types: AICore
cube_m: 1
cube_n: 16
cube_k: 16
l1_bytes: 0 B
l0a_bytes: 0 B
l0b_bytes: 0 B
l0c_bytes: 0 B
l2_bytes: 0 B
cube_target: dav-n350
fixpipe: true
aic_version: AIC-N-350
ub_block_bytes: 16 B
ub_banks: 16
ub_bank_groups: 2

socs:
  - name: Ascend035
    id: 81
    source: rt
    since_cann: "8.1.RC1"
    cube_mhz: 150
    ub_bytes: 32 KiB
    instruction_table: ascend035
  - name: Ascend035A
    id: 82
    source: rt
    since_cann: "8.1.RC1"
    cube_mhz: 200
    ub_bytes: 128 KiB
    instruction_table: ascend035a
  - name: Ascend035B
    id: 83
    source: rt
    since_cann: "8.1.RC1"
    cube_mhz: 200
    ub_bytes: 256 KiB
    instruction_table: ascend035a
