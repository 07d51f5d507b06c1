# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend910_93
id: 3
source: rt
note: No source ties a 910C name to one part.
aliases: [A3, 910C, 910C1, 910C2, 910C3, 910C4, 910C4-1, Ascend910A3]
products: [Atlas 800T A3, Atlas 800I A3, Atlas 900 A3 SuperPoD,
  Atlas A3, Atlas 800 A3, Atlas 9000 A3 SuperPoD, Atlas 800I A3 SuperPoD, Atlas 800T A3 SuperPoD,
  Atlas 900 A3] # from `mc`
shapes: [91093XX]
pci_device: d803
board_query: chip

arch: 2201
generation: A3
default_soc: Ascend910_9391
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
image_tag: a3
example_image: ascendai/cann:9.0.0-a3-ubuntu22.04-py3.11
ops_package: Ascend-cann-A3-ops
kernels_package: Atlas-A3-cann-kernels
has_kernels: true
vllm_ascend_type: A3
vllm_ascend_tag: <version>-a3

socs:
  - name: Ascend910_9362
    id: 12
    source: rt
    torch_npu_code: 255
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1650
    l2_bytes: 168 MiB
    memory_bytes: 64 GiB
    sources: {cube_mhz: [tl.9362, diag]}
    corrections:
      cube_mhz:
        vendor: 1500
        reason: The profiler and npu-smi show 1650 MHz on real chips.
        evidence: The runs of tl.9362, and the capture of an A3 with 20 cores in `diag`.
    slice_tables: [ascend910_9362-64g]
  - name: Ascend910_9363
    id: 13
    source: rt
    note: Its clock may be higher. The three other A2 and A3 parts that are listed at 1500 MHz run at 1650 MHz.
    torch_npu_code: 256
    sources: {vllm_ascend_name_since: va.028}
    vllm_ascend_name_since: 0.28.0rc1
    vllm_ascend_code_since: 0.28.0rc1
    since_cann: "9.1.0"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1500
    l2_bytes: 168 MiB
    memory_bytes: 32 GiB
    slice_tables: [ascend910_9363-32g]
  - name: Ascend910_9372
    id: 14
    source: rt
    torch_npu_code: 254
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 20
    cube_cores: 20
    vector_cores: 40
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910_9362-64g]
  - name: Ascend910_9381
    id: 15
    source: rt
    torch_npu_code: 252
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910_9381-64g]
  - name: Ascend910_9382
    id: 16
    source: rt
    torch_npu_code: 253
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1800
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910_9381-64g]
  - name: Ascend910_9391
    id: 17
    source: rt
    torch_npu_code: 250
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1850
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910_9381-64g]
  - name: Ascend910_9392
    id: 18
    source: rt
    torch_npu_code: 251
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 24
    cube_cores: 24
    vector_cores: 48
    cube_mhz: 1850
    l2_bytes: 192 MiB
    memory_bytes: 64 GiB
    slice_tables: [ascend910_9381-64g]
  - name: Ascend910_9361
    id: 109
    source: pt.9361
    note: Known by name alone. Its torch_npu code went to Ascend910_9362.
