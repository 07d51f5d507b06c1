# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend350
id: 5
source: rt
note: It has no known link to the Atlas 350.
shapes: [350XXXX]
pci_device: d808

arch: 3510
default_soc: Ascend350_354f
core_types: "CubeCore,VectorCore"
cube_mhz: 1650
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
aic_version: AIC-C-310
ub_block_bytes: 32 B
ub_banks: 16
ub_bank_groups: 8
cube_vector_combine: split
instruction_table: ascend950
has_kernels: true

socs:
  - name: Ascend350_354f
    id: 55
    source: rt
    since_cann: "9.1.0"
    ai_cores: 14
    cube_cores: 14
    vector_cores: 28
    ai_cpus: 2
    l2_bytes: 56 MiB
    memory_bytes: 56 GiB
    memory_bytes_per_cycle: 27
  - name: Ascend350_355e
    id: 56
    source: rt
    since_cann: "9.1.0"
    ai_cores: 16
    cube_cores: 16
    vector_cores: 32
    ai_cpus: 4
    l2_bytes: 64 MiB
    memory_bytes: 64 GiB
    memory_bytes_per_cycle: 31
