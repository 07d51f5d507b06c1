# yaml-language-server: $schema=../../generated/schema/family.schema.json
format: 1
family: MC32DM11A
id: 27
source: dk
note: No part is on record.

arch: 5102
