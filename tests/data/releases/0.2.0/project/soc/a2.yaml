family: Ascend910B
socs:
  - {name: Ascend910B2, ai_cores: 23}
