- id: ascend-soc-check
  name: ascend-soc generate --check
  description: Fails if the files that ascend-soc.yaml generates are out of date.
  entry: ascend-soc generate --check
  language: python
  pass_filenames: false
  always_run: true
- id: ascend-soc-generate
  name: ascend-soc generate
  description: Updates the regions and files of ascend-soc.yaml.
  entry: ascend-soc generate --exit-code
  language: python
  pass_filenames: false
  always_run: true
