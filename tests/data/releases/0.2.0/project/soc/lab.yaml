family: Lab9
id: 9000
other_pci_ids: ["abcd:0009"]
instruction_tables:
  lab:
    instructions: {vadd: "float16, float32"}
instruction_table: lab
socs:
  - {name: Lab91, id: 9001, former_names: [Lab90], ai_cores: 20, slice_tables: [ascend910b3-64g]}
