- id: ascend-soc-check
  name: ascend-soc generate --check
  description: Fails if the files that ascend-soc.yaml generates are out of date.
  entry: ascend-soc generate --check
  language: python
  pass_filenames: false
  always_run: true
