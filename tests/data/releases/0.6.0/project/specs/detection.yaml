# yaml-language-server: $schema=../generated/schema/tables.schema.json
# From the sources `drv` and `drv.pci`. Each family states its own PCI device and board query.
format: 1
detection:
  pci_vendor: "19e5"
  other_chips: [Mcu, "3559"]
  # d807 is an Ascend960, but no source tells its two families apart.
  unassigned_pci_devices: [d804, d805, d807]
  # An older npu-smi is older than A3, and means the first generation by Ascend910.
  chip_kind_since_npu_smi: 23

  # What `ascend-soc detect --from` reads beside npu-smi's tables. A pattern sees the whole
  # text, with single spaces inside a line and none around it. It must match only where a
  # tool reports the machine: never a setting, and never a name that is only mentioned.
  reports:
    - what: a framework's environment report
      source: report
      pattern: '\bNPU (?:[Tt]ype|[Nn]ame|[0-9][0-9, ]{0,120}) ?: ?(?P<name>Ascend[0-9][\w-]{0,40})(?=$| -|`)'
    - what: torch_npu's device properties
      source: torch_npu
      pattern: '_NPUDeviceProperties\(name=''(?P<name>[\w-]{1,48})'''
    - what: the runtime's log
      source: log
      pattern: '\bSocVersion ?= ?(?P<name>[\w-]{1,48})(?:[,. ][^[\n]{0,200})?\[FUNC:'
    - what: npu-smi info -t product
      source: npu-smi
      kind: chip
      pattern: '\bProduct Type ?: ?(?P<name>[\w -]{1,48})$'
    - what: an npu-smi table on one line
      source: npu-smi
      kind: chip
      pattern: '\| ?[0-9]{1,9} (?:\| )?(?P<name>[\w-]{1,48}) ?\| ?(?:OK|Warning|Alarm|Critical) ?\| ?(?:[0-9.]{1,9}|NA|-) [0-9]'
    - what: an npu-smi table without its bars
      source: npu-smi
      kind: chip
      pattern: '^(?:> ){0,9}[0-9]{1,9} (?P<name>[\w-]{1,48}) (?:OK|Warning|Alarm|Critical) (?:[0-9.]{1,9}|NA|-)(?: |$)'
    - what: npu-smi's board query of a card
      source: pci
      pattern: '\bPCI Vendor ID ?: ?0x(?P<vendor>\w{4})\n\n?.{0,60}PCI Device ID ?: ?0x(?P<device>\w{4})\b'
    - what: lspci
      source: pci
      pattern: 'Processing accelerators: Huawei Technologies Co\., Ltd\. Device (?P<device>[0-9a-f]{4})\b'
    - what: lspci with numbers
      source: pci
      pattern: '(?:Processing accelerators|\b1200\]?):.{0,120}?\b(?P<vendor>[0-9a-f]{4}):(?P<device>[0-9a-f]{4})\b'
    - what: the JSON of gpustack-runtime detect
      source: gpustack
      kind: chip
      pattern: '"manufacturer":\s{0,9}"ascend",[^{}]{0,200}?"name":\s{0,9}"(?P<name>[\w-]{1,48})"'
    - what: llama.cpp's line for a device
      source: llama.cpp
      pattern: '\bCANN[0-9]{1,3}(?: \(|: )(?P<name>Ascend[\w-]{1,40})(?:\)| \([0-9])'
    - what: npu-smi's board query as a dict
      source: npu-smi
      kind: chip
      pattern: '(?:NPU Name["'']: ?["''](?P<part>[0-9]\w{1,24})["''],[^{}]{0,200}?)?["'']Chip Name["'']: ?["''](?:[A-Za-z]+ )?(?P<name>[\w-]{1,48})["'']'
    - what: the doctor's line for a SoC
      source: doctor
      pattern: '\bFound by (?:npu-smi|acl): (?:[0-9]{1,9} x )?(?P<name>[\w-]{1,48})(?: \(|\.)'
    - what: the doctor's line for a family
      source: doctor
      kind: family
      pattern: '\bFound by (?:npu-smi|acl|pci): (?:[0-9]{1,9} x )?family (?P<name>[\w-]{1,48})(?: \(|\.)'
    - what: the name that npu-smi gave the doctor, which shows a slice
      source: doctor
      kind: chip
      pattern: '\bFound by npu-smi: [^\n]{1,80}[( ]listed as (?P<name>[\w-]{1,48})[,)]'
    - what: the slice in that line, where only the board query shows it
      source: doctor
      pattern: '\bFound by npu-smi: [0-9]{1,9} x (?P<name>[\w-]{1,48}) \([^()]{1,120}, slice (?P<part>\w{1,32})[,)]'
    - what: a device's name in the JSON of `doctor` or `devices`
      source: doctor
      kind: chip
      pattern: '"physical_id": ?\w{1,9},[\s>]{0,9}"name": ?"(?P<name>[\w-]{1,48})"'
    - what: a device's SoC in that JSON
      source: doctor
      pattern: '"physical_id": ?\w{1,9},[\s>]{0,9}"name": ?"[\w-]{1,48}",[\s>]{0,9}"soc": ?"(?P<name>[\w-]{1,48})"'
    - what: a device's slice in that JSON
      source: doctor
      pattern: '"soc": ?"(?P<name>[\w-]{1,48})",[\s>]{0,9}"family": ?"[\w-]{1,48}",[\s>]{0,9}"slice": ?\{[\s>]{0,9}"template": ?"(?P<part>\w{1,32})"'
    - what: the same for a SoC that is not on record
      source: doctor
      kind: family
      pattern: '"soc": ?null,[\s>]{0,9}"family": ?"(?P<name>[\w-]{1,48})",[\s>]{0,9}"slice": ?\{[\s>]{0,9}"template": ?"(?P<part>\w{1,32})"'

  # These count only where nothing above names a chip. The same rules hold.
  error_logs:
    - what: torch_npu refuses the SoC, with a space for its underscore
      source: log
      pattern: '\bUnsupported (?:soc|SOC) version: (?P<name>Ascend[\w-]{1,40}(?: [0-9]\w{1,7})?)(?![\w-]| [0-9]\b|[.:/][0-9])'
    - what: MindSpore has no operators for the SoC
      source: log
      pattern: '\[(?:WARNING|ERROR|CRITICAL)\] [A-Z_]{1,20}\([^\n]{0,300}?(?:\bsoc_version|op info json failed, version): (?P<name>[\w-]{1,48})'
    - what: a model that was compiled for another SoC
      source: log
      pattern: '\bsupported socVersion ?= ?(?P<name>[\w-]{1,48})'
    - what: a kernel that was built for another SoC; the misspelling is the vendor's
      source: log
      pattern: '\bcurrent device socver(?:ison|sion) (?P<name>[\w-]{1,48})'
    - what: the kernel launcher does not know the SoC
      source: log
      pattern: '\bAscendCheckSoCVersion: ?cur soc version (?P<name>[\w-]{1,48}) not found'
    - what: an operator that the family's kernels lack
      source: log
      kind: family
      pattern: '\bsocVersion \[(?P<name>[\w-]{1,48})\]'
    - what: an operator that refuses the family
      source: log
      kind: family
      pattern: '\bSoC version (?P<name>[\w-]{1,48}) verification failed'
    - what: vllm-ascend was built for another family; the first type is the machine's
      source: log
      kind: family
      pattern: '\bCurrent device type: (?:AscendDeviceType\.)?(?P<name>\w{1,48}) does not match'

  # A line that a person filled in counts last. Letter case and a plural s do not matter.
  stated:
    npu_labels: [NPU]
    hardware_labels: [hardware, device, chip, SoC, GPU, accelerator, card, machine, server, board,
      硬件, 设备, 芯片, 显卡, 加速卡, 计算卡, 推理卡, 训练卡, 算力卡, 板卡, 卡型, 机器, 机型, 服务器, 开发板]
    filler_words: [type, model, name, info, information, environment, platform, configuration, spec, used, in use,
      my, our, your, current, AI, CPU, and, 型号, 类型, 名称, 信息, 环境, 平台, 配置, 规格, 使用, 当前, 运行, 的, 号, 卡]
    vendor_words: [Ascend, Atlas, Huawei, 昇腾, 华为]
    count_words: [card, NPU, chip, device, node, pcs, 卡, 张, 块, 颗, 片, 台, 个, 机]
    # Before a name, only these words and the ones above may stand. Any other could deny it.
    leading_words: [Kunpeng, ARM, aarch64, x86_64, x, a, with, single, dual, training, inference, HBM, series,
      processor, 鲲鹏, 单, 双, 一, 两, 四, 八, 训练, 推理, 系列, 处理器]
    # A line with one of these does not count, wherever it stands.
    doubt_words: ["?", e.g, eg, example, such as, like, not, "'t", ’t, "no", never, instead, want, plan, planned,
      unavailable, unsupported, unused, excluded, NVIDIA, Tesla, GeForce,
      例如, 比如, 示例, 不, 非, 没, 无, 未, 除外, 以外, 之外, 是否, 希望, 计划, 英伟达]
    # It is the vendor's Ascend310 card, but people also say it of the Ascend310P.
    unreliable_names: [Atlas 300I, 300I]
