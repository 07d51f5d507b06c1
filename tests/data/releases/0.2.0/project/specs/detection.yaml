# yaml-language-server: $schema=../generated/schema/tables.schema.json
# From the sources `drv` and `drv.pci`. Each family states its own PCI device and board query.
format: 1
detection:
  pci_vendor: "19e5"
  other_chips: [Mcu, "3559"]
  unassigned_pci_devices: [d804, d805, d807]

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
