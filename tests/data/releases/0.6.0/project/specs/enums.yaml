# yaml-language-server: $schema=../generated/schema/tables.schema.json
# Other projects' enums, with their names and numbers, for the replacements.
format: 1
enums:
  # MindIE-SD's.
  - name: NPUDevice
    members:
      - {name: UNDEFINED, value: 1, default: true}
      - {name: A2, value: 2, families: [Ascend910B]}
      - {name: A3, value: 3, families: [Ascend910_93]}
      - {name: A5, value: 4, families: [Ascend950]}
      - {name: Duo, value: 5, families: [Ascend310P]}

  # CANN's platform_ascendc::SocVersion, as numbered on 2026-07-23.
  - name: SocVersion
    members:
      - {name: ASCEND910, value: 0, families: [Ascend910]}
      - {name: ASCEND910B, value: 1, families: [Ascend910B, Ascend910_93]}
      - {name: ASCEND310P, value: 2, families: [Ascend310P]}
      - {name: ASCEND310B, value: 3, families: [Ascend310B]}
      - {name: ASCEND950, value: 4, families: [Ascend950]}
      - {name: ASCEND910_95, same_value_as: ASCEND950} # its former name
      - {name: ASCEND910_55, value: 5, families: [Ascend910_55]}
      # The alias above restarts the vendor's count, so two families share a number.
      - {name: AS31XM1, same_value_as: ASCEND910_55, families: [AS31XM1]}
      - {name: ASCEND031, value: 6, families: [Ascend031]}
      - {name: ASCEND035, value: 7, families: [Ascend035]}
      - {name: ASCEND310, value: 8, families: [Ascend310]}
      - {name: ASCEND610, value: 9, families: [Ascend610]}
      - {name: ASCEND610Lite, value: 10, families: [Ascend610Lite]}
      - {name: ASCEND910_93, value: 11} # never returned
      - {name: BS9SX1A, value: 12, families: [BS9SX1A]}
      - {name: BS9SX2A, value: 13, families: [BS9SX2A]}
      - {name: HI3796CV300CS, value: 14, families: [Hi3796CV300CS]}
      - {name: HI3796CV300ES, value: 15, families: [Hi3796CV300ES]}
      - {name: MC61AM21A, value: 16, families: [MC61AM21A]}
      - {name: MC62, value: 17, families: [MC62]}
      - {name: MC62CM12A, same_value_as: MC62} # its former name
      - {name: SD3403, value: 18, families: [SD3403]}
      - {name: KIRINX90, value: 19, families: [KirinX90]}
      - {name: KIRIN9030, value: 20, families: [Kirin9030]}
      - {name: MC32DM11A, value: 21, families: [MC32DM11A]}
      - {name: ASCEND350, value: 22, families: [Ascend350]}
      # The vendor's newest source renumbers all members, so these numbers are our own.
      - {name: ASCEND960DT, value: 23, families: [Ascend960DT]}
      - {name: ASCEND960PR, value: 24, families: [Ascend960PR]}
      - {name: ASCEND5162, value: 25, families: [Ascend5162]}
      - {name: KIRIN9050, value: 26, families: [Kirin9050]}
      - {name: KIRIN9020, value: 27, families: [Kirin9020]}
      - {name: KIRINDEV0001, value: 28, families: [KirinDev0001]}
      - {name: KIRINDEV0002, value: 29, families: [KirinDev0002]}
      - {name: KIRINDEV0003, value: 30, families: [KirinDev0003]}
      - {name: RESERVED_VERSION, value: 99999, default: true}
