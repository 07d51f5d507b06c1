# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: MC62
id: 29
source: rt.mc62
sources: {cube_target: dk.m510, vector_target: dk.m510}
note: >-
  All of its SoCs but MC62CM12AA are known by name alone. The devkit's unreleased source (dk.new) gives its
  library workspace as 1,024 B. No release is known to have this.
former_names: [MC62CM12A]

arch: 5102
default_soc: MC62CM12AA
core_types: "AICore,CubeCore,VectorCore"
cube_m: 16
cube_n: 16
cube_k: 16
ub_bytes: 248 KiB
l1_bytes: 1 MiB
l0a_bytes: 64 KiB
l0b_bytes: 64 KiB
l0c_bytes: 256 KiB
fb_bytes: 4 KiB
bt_bytes: 4 KiB
l2_bytes_per_cycle: 100
vector_register_bytes: 256 B
cube_target: dav-510r2
vector_target: dav-510r2
fixpipe: true
corrections:
  cube_target:
    vendor: dav-c310
    reason: The devkit compiles for this family with dav-510r2.
    evidence: Releases 8.5.0 and 9.0.0 of the devkit, and dk.m510.
  vector_target:
    vendor: dav-c310
    reason: The devkit compiles for this family with dav-510r2.
    evidence: Releases 8.5.0 and 9.0.0 of the devkit, and dk.m510.

socs:
  - name: MC62CM12AA
    id: 102
    source: rt.mc62
    ai_cores: 16
    cube_cores: 16
    vector_cores: 16
    ai_cpus: 0
    cube_mhz: 1400
    l2_bytes: 32 MiB
    memory_bytes: 128 GiB
    memory_bytes_per_cycle: 31
    aic_version: AIC-M-510
    cube_vector_combine: fuse
    ub_block_bytes: 32 B
    ub_banks: 16
    ub_bank_groups: 8
    instruction_table: mc62cm12aa
  - name: MC62CM12AB
    id: 110
    source: dk
  - name: MC62CM12AC
    id: 111
    source: dk
  - name: MC62CM12AD
    id: 112
    source: dk
  - name: MC62CM12AE
    id: 113
    source: dk
  - name: MC62CM12AF
    id: 114
    source: dk
  - name: MC62DM22AA
    id: 115
    source: dk
  - name: MC62DM22AB
    id: 116
    source: dk
  - name: MC62DM22AC
    id: 117
    source: dk
  - name: MC62DM22AD
    id: 118
    source: dk
  - name: MC62DM22AE
    id: 119
    source: dk
  - name: MC62DM22AF
    id: 120
    source: dk
  - name: MC62CM13AA
    id: 121
    source: dk
  - name: MC62CM13AB
    id: 122
    source: dk
  - name: MC62DM23AA
    id: 123
    source: dk
  - name: MC62DM23AB
    id: 124
    source: dk
