# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: Ascend960PR
id: 7
source: dk.new
sources: {generation: va.960, default_soc: ot.arch, cube_target: pto, vector_target: pto, vllm_ascend_type: va.960}
note: Its parts are known by name alone.
shapes: ["960prXXXXX[X]"]

arch: 9202
generation: A6
default_soc: Ascend960PR_969A1
cube_target: dav-920r2-cube
vector_target: dav-920r2-vec
vllm_ascend_type: A6
vllm_ascend_name_since: 0.35.0rc1

socs:
  - name: Ascend960PR_963A1
    id: 65
    source: dk.new
  - name: Ascend960PR_964A1
    id: 66
    source: dk.new
  - name: Ascend960PR_969A1
    id: 67
    source: dk.new
