# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: MC62
id: 29
source: rt.mc62
former_names: [MC62CM12A]

arch: 5102
ai_cores: 16
cube_cores: 16
vector_cores: 16
ai_cpus: 0
core_types: "AICore,CubeCore,VectorCore"
cube_mhz: 1400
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
l2_bytes: 32 MiB
memory_bytes: 128 GiB
l2_bytes_per_cycle: 100
memory_bytes_per_cycle: 31
vector_register_bytes: 256 B
cube_target: dav-c310
vector_target: dav-c310
fixpipe: true

socs:
  - name: MC62CM12AA
    id: 102
    source: rt.mc62
