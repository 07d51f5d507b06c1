# yaml-language-server: $schema=../generated/schema/tables.schema.json
# Where new chips first appear. Each source has a pattern of its own, since a general one finds false names.
format: 1
upstream:
  runtime:
    git: https://gitcode.com/cann/runtime.git
    platform_files: src/platform/platform_config

  # Only its names count: the numbers of its enum often change.
  devkit:
    git: https://gitcode.com/cann/asc-devkit.git
    files: [impl/utils/tiling/platform/platform_ascendc.cpp]
    names: '\{\s*"(?P<name>[^"\n]+)"\s*,'

  npuir:
    git: https://gitcode.com/Ascend/AscendNPU-IR.git
    files: [bishengir/include/bishengir/Dialect/HACC/Targets/NPUTargetSpec.td]
    names: '<\s*"(?P<name>[^"\n]+)"\s*>'

  torch_npu:
    git: https://gitcode.com/Ascend/pytorch.git
    files:
      - torch_npu/csrc/core/npu/NpuVariables.h
      - torch_npu/include/torch_npu/csrc/core/npu/NpuVariables.h # in its wheel
    enum: SocVersion
    spelling:
      - {pattern: '(?<=B[0-9])_', replacement: '-'} # an enumerator cannot have a hyphen
    ignore:
      - {name: UnsupportedSocVersion, reason: It stands for no chip.}

  vllm_ascend:
    pip:
      package: vllm-ascend
      python: "3.11"
      platforms: [manylinux_2_34_aarch64, manylinux_2_28_aarch64]
    files: [vllm_ascend/device/hardware.py]
    names: '["''](?P<name>[A-Za-z]*[0-9]{3}[\w-]*)["'']'
    codes:
      - '==\s*(?P<first>[0-9]{3,4})\b'
      - '\b(?P<first>[0-9]{3,4})\s*<=\s*\w+\s*<=\s*(?P<last>[0-9]{3,4})\b'
    spelling:
      - {pattern: '^(ascend|(?=[0-9]))', replacement: Ascend}
