# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend310B
id: 9
source: rt
sources:
  inf_nan: [dk, pt, rt.flags]
  ops_package: {text: users' guides}
  kernels_package: {text: users' guides}
note: >-
  The memory depends on the board. Sources disagree on bf16.
  The vendor's MLIR compiler gives the unified buffer as 256 KiB; the platform files have 248 KiB.
  It has no `cann` image. The vendor's image ascend-infer-310b is known up to CANN 7.0.RC1 (img.310b).
products: [Atlas 200I A2, Atlas 200I DK A2, Atlas 500 A2, Atlas 200I/500 A2] # from `mc` and `dk`
shapes: [310bN]
pci_device: d105
other_pci_ids: [d107] # from the source `dep`

arch: 3002
default_soc: Ascend310B1
ai_cores: 1
cube_cores: 1
vector_cores: 1
ai_cpus: 4
core_types: "AICore,VectorCore,CubeCore"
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
cube_target: dav-m300
vector_target: dav-m300
fp8: false
inf_nan: false
fixpipe: true
simt: false
aic_version: AIC-M-300
ub_block_bytes: 32 B
ub_banks: 64
ub_bank_groups: 16
cube_vector_combine: "fuse,split"
instruction_table: ascend310b
l1_align_bytes: 32 B
l0c_align_bytes: 512 B
ops_package: Ascend-cann-310b-ops
kernels_package: Ascend-cann-kernels-310b
has_kernels: true
has_image: false
alarm_is_usual: true

socs:
  - name: Ascend310B1
    id: 69
    source: rt
    torch_npu_code: 240
    since_cann: "8.1.RC1"
    cube_mhz: 1224
    memory_bytes: null
    memory_bytes_per_cycle: 17
    corrections:
      memory_bytes:
        vendor: 32 GiB
        reason: The memory depends on the board.
        evidence: npu-smi shows 11577 MB on a real machine.
  - name: Ascend310B2
    id: 70
    source: rt
    torch_npu_code: 241
    since_cann: "8.1.RC1"
    cube_mhz: 1224
    memory_bytes_per_cycle: 17
  - name: Ascend310B3
    id: 71
    source: rt
    torch_npu_code: 242
    since_cann: "8.1.RC1"
    cube_mhz: 1224
    memory_bytes_per_cycle: 17
  - name: Ascend310B4
    id: 72
    source: rt
    torch_npu_code: 243
    since_cann: "8.1.RC1"
    cube_mhz: 500
    memory_bytes_per_cycle: 8
