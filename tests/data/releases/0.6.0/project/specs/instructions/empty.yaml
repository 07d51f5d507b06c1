# yaml-language-server: $schema=../../generated/schema/instructions.schema.json
format: 1
source: rt
instructions: {}
