# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend310P
id: 10
source: rt
sources:
  bf16: [dk, pt, rt.flags]
  inf_nan: [dk, pt, rt.flags]
  fixpipe: [dk, pt, rt.flags]
note: The memory depends on the board. One driver build prints every part as I2.
former_names: [Ascend710] # from `dp.710`
aliases: [Duo, I2,
  Ascend310P48] # what the manuals of schedulers call a board with 48 GiB
products: [Atlas 300I Duo, Atlas 300I Pro, Atlas 300V Pro, Atlas 300V, Atlas 200I Pro, Atlas 200I SoC A1,
  # From `drv.products`.
  Atlas 300I DuoA, Atlas 800D G1, Atlas 800D G1 CDLS]
shapes: [310pN]
pci_device: d500
other_pci_ids: [d501, "20c6:d500", "203f:d500", "20e9:d500"]

arch: 2002
default_soc: Ascend310P3
core_types: "AICore,VectorCore"
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 256 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
l2_bytes: 16 MiB
memory_bytes: null
l2_bytes_per_cycle: 114
memory_bytes_per_cycle: 17
cube_target: dav-m200
vector_target: dav-m200-vec
bf16: false
fp8: false
inf_nan: false
fixpipe: false
simt: false
schedules_ai_cores: true
extra_vector_cores: true
aic_version: AIC-M-200
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
load3d_constraints: true
corrections:
  memory_bytes:
    vendor: 24000000000 B
    reason: One SoC comes on boards with 24 GiB and with 48 GiB.
    evidence: The slice tables of drv.slices; npu-smi shows 21525 MB and 44213 MB on real Ascend310P3 machines.
image_tag: 310p
example_image: ascendai/cann:9.0.0-310p-ubuntu22.04-py3.11
ops_package: Ascend-cann-310p-ops
kernels_package: Ascend-cann-kernels-310p
has_kernels: true
vllm_ascend_type: _310P
vllm_ascend_tag: <version>-310p
vllm_ascend_tag_gaps: "0.13"
vllm_ascend_told_apart: true

socs:
  - name: Ascend310P1
    id: 73
    source: rt
    torch_npu_code: 200
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 10
    vector_cores: 8
    ai_cpus: 8
    cube_mhz: 1060
    mix_vector_cores: 18
    instruction_table: ascend310p
  - name: Ascend310P2
    id: 74
    source: pt
    sources: {ai_cores: opcom, cube_mhz: prof}
    note: It has no platform file.
    ai_cores: 10
    cube_mhz: 1060
    torch_npu_code: 201
  - name: Ascend310P3
    id: 75
    source: rt
    torch_npu_code: 202
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 8
    vector_cores: 7
    ai_cpus: 7
    cube_mhz: 1080
    sources: {cube_mhz: gs}
    corrections:
      cube_mhz:
        vendor: 1060
        reason: npu-smi shows 1080 MHz as the rated clock of real cards. It calls them only 310P, so the SoC is inferred.
        evidence: The capture of a card with two chips in `gs`, and a second capture of a card with one.
    mix_vector_cores: 15
    instruction_table: ascend310p3
    slice_tables: [ascend310p3-24g, ascend310p3-48g]
  - name: Ascend310P4
    id: 76
    source: pt
    sources: {ai_cores: opcom, cube_mhz: prof}
    note: It has no platform file.
    ai_cores: 10
    cube_mhz: 1060
    torch_npu_code: 203
  - name: Ascend310P5
    id: 77
    source: rt
    torch_npu_code: 204
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 8
    vector_cores: 7
    ai_cpus: 8
    cube_mhz: 800
    mix_vector_cores: 18
    instruction_table: ascend310p
  - name: Ascend310P7
    id: 78
    source: rt
    torch_npu_code: 205
    vllm_ascend_name_since: 0.12.0rc1
    since_cann: "8.1.RC1"
    ai_cores: 8
    vector_cores: 7
    ai_cpus: 8
    cube_mhz: 550
    mix_vector_cores: 18
    instruction_table: ascend310p
