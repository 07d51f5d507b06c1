# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend310
id: 8
source: c81
products: [Atlas 200 DK, Atlas 300I, Atlas 500,
  # From `drv.products`.
  Atlas 200 Model 3000, Atlas 300I Model 3000, Atlas 300I Model 3010]
pci_device: d100

ai_cores: 2
vector_cores: 0
ai_cpus: 4
core_types: AICore
cube_mhz: 680
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 248 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
l2_bytes: 8 MiB
l2_bytes_per_cycle: 128
memory_bytes_per_cycle: 67
cube_target: dav-m100
has_kernels: false

socs:
  - name: Ascend310
    id: 68
    source: c81
    aliases: [MiniD]
    since_cann: "8.1.RC1"
    aic_version: AIC-M-100
    ub_block_bytes: 32 B
    ub_banks: 64
    ub_bank_groups: 16
    instruction_table: ascend310
