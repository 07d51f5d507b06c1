# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend960DT
id: 6
source: dk.new
sources: {generation: a6, default_soc: ot.arch, vllm_ascend_type: va.960}
note: All of its SoCs but Ascend960DT_966B7 are known by name alone.
shapes: ["960dtXXXXX[X]"]

arch: 9201
generation: A6
default_soc: Ascend960DT_968B7
vllm_ascend_type: A6
vllm_ascend_name_since: 0.35.0rc1

socs:
  - name: Ascend960DT_961BY
    id: 57
    source: dk.new
  - name: Ascend960DT_961BZ
    id: 58
    source: dk.new
  - name: Ascend960DT_966B7
    id: 59
    source: a6
    sources: {l1_bytes: a6.buffers, l0a_bytes: a6.buffers, l0b_bytes: a6.buffers}
    note: Its values come from a third party's report of one machine.
    cube_cores: 54
    vector_cores: 54
    core_types: "CubeCore,VectorCore"
    ai_cpus: 8
    cube_mhz: 1800
    ub_bytes: 376 KiB
    l1_bytes: 512 KiB
    l0a_bytes: 64 KiB
    l0b_bytes: 64 KiB
    l0c_bytes: 256 KiB
    l2_bytes: 128 MiB
    cube_target: dav-920r1-cube
    vector_target: dav-920r1-vec
    aic_version: AIC-C-310
  - name: Ascend960DT_966B8
    id: 60
    source: dk.new
  - name: Ascend960DT_966B8Z
    id: 61
    source: dk.new
  - name: Ascend960DT_968B7
    id: 62
    source: dk.new
  - name: Ascend960DT_969B5
    id: 63
    source: dk.new
  - name: Ascend960DT_969B6
    id: 64
    source: dk.new
