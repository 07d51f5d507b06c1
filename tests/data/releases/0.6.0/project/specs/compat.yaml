# yaml-language-server: $schema=../generated/schema/tables.schema.json
# See also enums.yaml, and the rules of PlatformAscendC in fields.yaml.
format: 1
compat:
  platform_generations: [A2, A3, A5]
  compilation_arches: {A2: c220, A3: c220, A5: c310}
  simulated_soc: Ascend910B1
  stand_ins:
    Ascend910: Ascend910A
