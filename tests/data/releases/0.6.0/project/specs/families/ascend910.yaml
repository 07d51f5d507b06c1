# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend910
id: 1
source: rt
sources:
  bf16: [dk, pt, rt.flags]
  inf_nan: [dk, pt, rt.flags]
  fixpipe: [dk, pt, rt.flags]
note: The first generation. Its part Ascend910B is not of the family Ascend910B.
products: [Atlas 300T, Atlas 300T Pro, Atlas 900 PoD, Atlas 900T PoD Lite,
  # From `mc`. The last is how people write the first.
  Atlas 800 Model 9000, Atlas 800 Model 9010, Atlas 800-9000]
pci_device: d801

arch: 1001
default_soc: Ascend910A
vector_cores: 0
core_types: AICore
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 256 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
l2_bytes: 32 MiB
l2_bytes_per_cycle: 110
memory_bytes_per_cycle: 32
cube_target: dav-c100
bf16: false
fp8: false
inf_nan: false
fixpipe: false
simt: false
schedules_ai_cores: true
aic_version: AIC-C-100
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
load3d_constraints: true
instruction_table: ascend910
slice_tables: [ascend910-32g, ascend910-16g]
image_tag: "910"
example_image: ascendai/cann:9.0.0-910-ubuntu22.04-py3.11
ops_package: Ascend-cann-910-ops
kernels_package: Ascend-cann-kernels-910
has_kernels: true

socs:
  - name: Ascend910A
    id: 1
    source: rt
    torch_npu_code: 102
    since_cann: "8.1.RC1"
    ai_cores: 32
    ai_cpus: 4
    cube_mhz: 1000
  - name: Ascend910B
    id: 2
    source: rt
    torch_npu_code: 104
    since_cann: "8.1.RC1"
    ai_cores: 30
    ai_cpus: 6
    cube_mhz: 900
  - name: Ascend910PremiumA
    id: 3
    source: rt
    torch_npu_code: 100
    since_cann: "8.1.RC1"
    ai_cores: 32
    ai_cpus: 4
    cube_mhz: 1220
  - name: Ascend910ProA
    id: 4
    source: rt
    torch_npu_code: 101
    since_cann: "8.1.RC1"
    ai_cores: 32
    ai_cpus: 4
    cube_mhz: 1100
  - name: Ascend910ProB
    id: 5
    source: rt
    torch_npu_code: 103
    since_cann: "8.1.RC1"
    ai_cores: 30
    ai_cpus: 4
    cube_mhz: 1150
