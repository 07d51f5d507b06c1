# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend950
id: 4
source: rt
note: Some tools give the unified buffer as 256 KiB; the compiler keeps 8 KiB of that.
former_names: [Ascend910_95]
aliases: [A5, 910D, Ascend950PR, Ascend950DT, Ascend910A5]
products: [Atlas 350, Atlas 950 SuperPoD, Atlas 850, Atlas 850E, Atlas 650E,
  # From `va`, `oam` and `mc`, in this order.
  Atlas 950DT, Atlas 950, Atlas 850 SuperPoD,
  Atlas 950 PoD] # from `mc`
shapes: ["950XXXX[X]", "950prXXXX[X]", "950dtXXXX[X]", 91095XX]
pci_device: d806
board_query: card

arch: 3510
generation: A5
default_soc: Ascend950PR_9599
torch_npu_code: 260
core_types: "CubeCore,VectorCore"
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
l2_bytes_per_cycle: 100
vector_register_bytes: 256 B
cube_target: dav-c310-cube
vector_target: dav-c310-vec
bf16: true
fp8: true
inf_nan: true
fixpipe: true
simt: true
aic_version: AIC-C-310
ub_block_bytes: 32 B
ub_banks: 16
ub_bank_groups: 8
cube_vector_combine: split
instruction_table: ascend950
l1_align_bytes: 32 B
l0c_align_bytes: 512 B
image_tag: "950"
example_image: ascendai/cann:9.0.0-950-ubuntu22.04-py3.11
ops_package: Ascend-cann-950-ops
ops_package_since: "9.0.0"
has_kernels: true
vllm_ascend_type: A5
vllm_ascend_tag: <version>-a5
vllm_ascend_tag_since: "0.23.0"
vllm_ascend_tag_gaps: "0.24 0.25"
vllm_ascend_name_since: 0.17.0rc1

socs:
  - name: Ascend950DT_950x
    id: 19
    source: rt
    former_names: [Ascend910_950x]
    since_cann: "9.0.0"
    ai_cores: 8
    cube_cores: 8
    vector_cores: 16
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 32 MiB
    memory_bytes: 24 GiB
    memory_bytes_per_cycle: 19
  - name: Ascend950DT_950y
    id: 20
    source: rt
    former_names: [Ascend910_950y]
    since_cann: "9.0.0"
    ai_cores: 8
    cube_cores: 8
    vector_cores: 16
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 32 MiB
    memory_bytes: 16 GiB
    memory_bytes_per_cycle: 14
  - name: Ascend950DT_9571
    id: 21
    source: rt
    former_names: [Ascend910_9571]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 144 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9572
    id: 22
    source: rt
    former_names: [Ascend910_9572]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9573
    id: 23
    source: rt
    former_names: [Ascend910_9573]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 126 GiB
    memory_bytes_per_cycle: 70
    corrections:
      memory_bytes:
        vendor: 135291569824 B
        reason: It is one digit off 135291469824, which is 126 GiB.
        evidence: Inferred; the platform file of Ascend950DT_9583 has 126 GiB.
  - name: Ascend950DT_9574
    id: 24
    source: rt
    former_names: [Ascend910_9574]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 84 GiB
    memory_bytes_per_cycle: 70
  - name: Ascend950DT_9575
    id: 25
    source: rt
    former_names: [Ascend910_9575]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_9576
    id: 26
    source: rt
    former_names: [Ascend910_9576]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 64 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_9577
    id: 27
    source: rt
    former_names: [Ascend910_9577]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 84 GiB
    memory_bytes_per_cycle: 54
  - name: Ascend950DT_9578
    id: 28
    source: rt
    former_names: [Ascend910_9578]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 56 GiB
    memory_bytes_per_cycle: 54
  - name: Ascend950DT_9581
    id: 29
    source: rt
    former_names: [Ascend910_9581]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 144 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9581x
    id: 30
    source: rt
    since_cann: "9.2.0-beta.2"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 144 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9582
    id: 31
    source: rt
    former_names: [Ascend910_9582]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9582x
    id: 32
    source: rt
    since_cann: "9.1.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9583
    id: 33
    source: rt
    former_names: [Ascend910_9583]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 126 GiB
    memory_bytes_per_cycle: 70
  - name: Ascend950DT_9584
    id: 34
    source: rt
    former_names: [Ascend910_9584]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 84 GiB
    memory_bytes_per_cycle: 70
  - name: Ascend950DT_9585
    id: 35
    source: rt
    former_names: [Ascend910_9585]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_9586
    id: 36
    source: rt
    former_names: [Ascend910_9586]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 64 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_9587
    id: 37
    source: rt
    former_names: [Ascend910_9587]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 84 GiB
    memory_bytes_per_cycle: 54
  - name: Ascend950DT_9588
    id: 38
    source: rt
    former_names: [Ascend910_9588]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 56 GiB
    memory_bytes_per_cycle: 54
  - name: Ascend950DT_9591
    id: 39
    source: rt
    former_names: [Ascend910_9591]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 144 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9592
    id: 40
    source: rt
    former_names: [Ascend910_9592]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_9595
    id: 41
    source: rt
    former_names: [Ascend910_9595]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_9596
    id: 42
    source: rt
    former_names: [Ascend910_9596]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 64 GiB
    memory_bytes_per_cycle: 61
  - name: Ascend950DT_95A1
    id: 43
    source: rt
    former_names: [Ascend910_95A1]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 144 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950DT_95A2
    id: 44
    source: rt
    former_names: [Ascend910_95A2]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 80
  - name: Ascend950PR_950z
    id: 45
    source: rt
    former_names: [Ascend910_950z]
    since_cann: "9.0.0"
    ai_cores: 4
    cube_cores: 4
    vector_cores: 8
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 16 MiB
    memory_bytes: 24 GiB
    memory_bytes_per_cycle: 4
  - name: Ascend950PR_9579
    id: 46
    source: rt
    former_names: [Ascend910_9579]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 128 GiB
    memory_bytes_per_cycle: 31
    slice_tables: [ascend950pr_9579-128g]
  - name: Ascend950PR_957b
    id: 47
    source: rt
    former_names: [Ascend910_957b]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 112 GiB
    memory_bytes_per_cycle: 27
    slice_tables: [ascend950pr_957b-112g]
  - name: Ascend950PR_957bx
    id: 48
    source: rt
    since_cann: "9.1.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 112 GiB
    memory_bytes_per_cycle: 27
    slice_tables: [ascend950pr_957b-112g]
  - name: Ascend950PR_957c
    id: 49
    source: rt
    former_names: [Ascend910_957c]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 84 GiB
    memory_bytes_per_cycle: 27
  - name: Ascend950PR_957d
    id: 50
    source: rt
    former_names: [Ascend910_957d]
    since_cann: "9.0.0"
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
    ai_cpus: 5
    cube_mhz: 1650
    l2_bytes: 96 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 23
  - name: Ascend950PR_9589
    id: 51
    source: rt
    former_names: [Ascend910_9589]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 6
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 128 GiB
    memory_bytes_per_cycle: 31
    slice_tables: [ascend950pr_9589-128g]
  - name: Ascend950PR_958a
    id: 52
    source: rt.958a
    former_names: [Ascend910_958a]
    note: The vendor has withdrawn it.
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 8
    cube_mhz: 1650
    l2_bytes: 128 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 31
  - name: Ascend950PR_958b
    id: 53
    source: rt
    former_names: [Ascend910_958b]
    since_cann: "9.0.0"
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 112 GiB
    memory_bytes_per_cycle: 27
  - name: Ascend950PR_9599
    id: 54
    source: rt
    former_names: [Ascend910_9599]
    since_cann: "9.0.0"
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
    ai_cpus: 6
    cube_mhz: 1800
    l2_bytes: 128 MiB
    memory_bytes: 128 GiB
    memory_bytes_per_cycle: 31
    slice_tables: [ascend950pr_9599-128g]
  - name: Ascend950PR_958d
    id: 104
    source: rt.958d
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
    ai_cpus: 7
    cube_mhz: 1650
    l2_bytes: 112 MiB
    memory_bytes: 96 GiB
    memory_bytes_per_cycle: 23
  - name: Ascend950PR_957a
    id: 105
    source: npuir
    ai_cores: 28
    cube_cores: 28
    vector_cores: 56
  - name: Ascend950PR_958c
    id: 106
    source: npuir
    ai_cores: 32
    cube_cores: 32
    vector_cores: 64
  - name: Ascend950PR_959a
    id: 107
    source: npuir
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
  - name: Ascend950PR_959b
    id: 108
    source: npuir
    ai_cores: 36
    cube_cores: 36
    vector_cores: 72
