# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: BS9SX1A
id: 17
source: rt85

arch: 2102
ai_cpus: 2
core_types: "AICore,VectorCore"
cube_mhz: 1230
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
cube_target: dav-m201
vector_target: dav-m210-vec
aic_version: AIC-M-210
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
instruction_table: bs9sx1a

socs:
  - name: BS9SX1AA
    id: 87
    source: rt85
    since_cann: "8.1.RC1"
    ai_cores: 10
    vector_cores: 8
  - name: BS9SX1AB
    id: 88
    source: rt85
    since_cann: "8.1.RC1"
    ai_cores: 8
    vector_cores: 6
  - name: BS9SX1AC
    id: 89
    source: rt85
    since_cann: "8.1.RC1"
    ai_cores: 6
    vector_cores: 4
