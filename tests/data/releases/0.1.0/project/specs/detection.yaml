# yaml-language-server: $schema=../generated/schema/tables.schema.json
# From the source `drv`. Each family states its own PCI device and board query.
format: 1
detection:
  pci_vendor: "19e5"
  other_chips: [Mcu, "3559"]
