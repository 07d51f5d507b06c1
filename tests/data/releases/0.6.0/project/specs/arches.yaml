# yaml-language-server: $schema=../generated/schema/tables.schema.json
# The vendor's NpuArch enum (source `rt`; 5162 is from `dk.new`),
# and 5163 and 5165, which only platform files use.
format: 1
arches:
  - {number: 1001, cce_aicore: 100}
  - {number: 1002}
  - {number: 1003}
  - {number: 1004}
  - {number: 1999}
  - {number: 2002, npu_arch_flag: dav-2002, cce_aicore: 200}
  - {number: 2003}
  - {number: 2004}
  - {number: 2006}
  - {number: 2102}
  - {number: 2103}
  - {number: 2104}
  - {number: 2201, npu_arch_flag: dav-2201, cce_aicore: 220, api_workspace_bytes: 16 MiB}
  - {number: 3002, cce_aicore: 300}
  - {number: 3003, cce_aicore: 300}
  - {number: 3004}
  - {number: 3102, cce_aicore: 310}
  - {number: 3103}
  - {number: 3113, cce_aicore: 311}
  - {number: 3502}
  - {number: 3505}
  - {number: 3510, npu_arch_flag: dav-3510, cce_aicore: 310, api_workspace_bytes: 16 MiB}
  - {number: 3801}
  - {number: 5101}
  - {number: 5102}
  - {number: 5161}
  - {number: 5162}
  - {number: 5163}
  - {number: 5165}
  - {number: 9201, npu_arch_flag: dav-9201, cce_aicore: 920, api_workspace_bytes: 16 MiB,
     sources: {npu_arch_flag: pto.a6, cce_aicore: a6, api_workspace_bytes: dk.new}}
  - {number: 9202, api_workspace_bytes: 16 MiB, sources: {api_workspace_bytes: dk.new}}
  - {number: 9301}
