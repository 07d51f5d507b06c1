# yaml-language-server: $schema=../generated/schema/tables.schema.json
# See also enums.yaml, and the rules of PlatformAscendC in fields.yaml.
format: 1
compat:
  platform_generations: [A2, A3, A5]
  simulated_soc: Ascend910B1
  stand_ins:
    Ascend910: Ascend910A
