# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend910B
id: 2
source: rt
aliases: [A2, Ascend910A2] # from `mc`
products: [Atlas 800T A2, Atlas 800I A2, Atlas 900 A2 PoD, Atlas 200T A2 Box16,
  Atlas A2, Atlas 800 A2, Atlas 300I A2, Atlas 300T A2, Atlas 200I A2 Box16,
  # From `drv.products`. The driver gives two A2 servers names that end in A1.
  Atlas 900 A2 PoDc, Atlas A900T PoD A1, Atlas A200T Box A1,
  Atlas 900 RCK A2] # from `mc`
shapes: ["910bN[X]"]
pci_device: d802
other_pci_ids: ["20c6:d802", "203f:d802", "20e9:d802"]

arch: 2201
generation: A2
default_soc: Ascend910B1
ai_cpus: 6
core_types: "CubeCore,VectorCore"
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 192 KiB
l1_bytes: 512 KiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 128 KiB
fb_bytes: 2 KiB
bt_bytes: 1 KiB
held_back_bytes: 256 B
l2_bytes_per_cycle: 110
memory_bytes_per_cycle: 32
cube_target: dav-c220-cube
vector_target: dav-c220-vec
bf16: true
fp8: false
inf_nan: true
fixpipe: true
simt: false
cube_group_workspace_bytes: 1 MiB
barrier_workspace_bytes: 1 MiB
aic_version: AIC-C-220
ffts_mode: ffts-plus
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
cube_vector_combine: split
instruction_table: ascend910b
l1_align_bytes: 32 B
l0c_align_bytes: 512 B
image_tag: 910b
example_image: ascendai/cann:9.0.0-910b-ubuntu22.04-py3.11
ops_package: Ascend-cann-910b-ops
kernels_package: Ascend-cann-kernels-910b
has_kernels: true
vllm_ascend_type: A2
vllm_ascend_tag: <version>

socs:
  - name: Ascend910B1
    id: 6
    source: rt
    aliases: [A2G1]
    torch_npu_code: 220
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1850
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910b1-64g]
  - name: Ascend910B2
    id: 7
    source: rt
    aliases: [A2G2]
    torch_npu_code: 221
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910b1-64g]
  - name: Ascend910B2C
    id: 8
    source: rt
    aliases: [A2G2C]
    torch_npu_code: 222
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910b1-64g]
    corrections:
      memory_bytes:
        vendor: null
        reason: npu-smi shows 65536 MB on a real machine.
        evidence: github.com/vllm-project/vllm-ascend/issues/4503
  - name: Ascend910B3
    id: 9
    source: rt
    aliases: [A2G3]
    torch_npu_code: 223
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910b3-64g]
  - name: Ascend910B4
    id: 10
    source: rt
    aliases: [A2G4]
    torch_npu_code: 224
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1650
    l2_bytes: 96 MiB
    memory_bytes: 32 GiB
    sources: {cube_mhz: [prof, diag]}
    corrections:
      cube_mhz:
        vendor: 1500
        reason: The vendor's profiler has 1650 MHz, and npu-smi shows that as the rated clock of a real chip.
        evidence: Both tables of `prof`, and the capture of an A2 in `diag`.
    slice_tables: [ascend910b4-32g]
  - name: Ascend910B4-1
    id: 11
    source: rt
    aliases: [A2G4-1]
    torch_npu_code: 225
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1650
    l2_bytes: 168 MiB
    memory_bytes: 64 GiB
    sources: {cube_mhz: prof}
    corrections:
      cube_mhz:
        vendor: 1500
        reason: The vendor's profiler has 1650 MHz.
        evidence: One table of `prof`. No capture of a real chip was found.
      memory_bytes:
        vendor: 32 GiB
        reason: npu-smi shows 65536 MB on real machines.
        evidence: github.com/sgl-project/sglang/issues/16360, github.com/Project-HAMi/HAMi-WebUI/issues/47
    slice_tables: [ascend910b3-64g]
