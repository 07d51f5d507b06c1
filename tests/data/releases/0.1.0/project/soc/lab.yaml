family: Lab9
id: 9000
source: {text: our lab}
products: [Atlas 850]
shapes: ["lab9N[X]"]
pci_device: d808
board_query: card
arches: [{number: 5162}]
arch: 5162
generation: L
default_soc: Lab9-1
socs:
  - {name: Lab9-1, id: 9002, ai_cores: 3, bf16: false}
