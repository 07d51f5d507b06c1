# yaml-language-server: $schema=../generated/schema/tables.schema.json
# A name is matched without letter case, its prefixes, and the separators - _ and space.
format: 1
naming:
  prefix: Ascend
  other_prefixes: [昇腾]
  leading_prefixes: [Huawei, 华为, ai_core]
  middle_prefixes: [[昇腾], [Ascend NPU, NPU]]
  product_prefix: Atlas
  slice_marker: vir
  ambiguous:
    - name: Ascend910B
      soc: {soc: Ascend910B}
      family: {family: Ascend910B}
      chip: {soc: Ascend910B}
    - name: Ascend910
      soc: {family: Ascend910}
      family: {family: Ascend910}
      chip: {family: Ascend910_93}
      # A3's chip name never has a slice's suffix.
      slice_kind: soc
  family_groups:
    # They are two families: `dk.new` gives each its own short name and arch.
    - families: [Ascend960DT, Ascend960PR]
      # The last two were SoCs, but no source tells of which family.
      names: [A6, Ascend960, Ascend910_96, Ascend910_9691, Ascend910_9699]
      torch_npu_codes: [270]
      source: [va.960, hccl, ob.96]
      note: vllm-ascend is the only source of code 270. No published torch_npu has it yet.
