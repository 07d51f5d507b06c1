# yaml-language-server: $schema=generated/schema/config.schema.json
format: 1
database: specs
command: make generate
outputs:
  - {templates: templates/python, path: generated/python}
  - {templates: templates/cpp, path: generated/cpp}
  - {templates: templates/go, path: generated/go}
  - {templates: templates/cmake, path: generated/cmake}
  - {templates: templates/shell, path: generated/shell}
  - {templates: templates/json, path: generated/json}
  - {templates: templates/schema, path: generated/schema}
  - {templates: templates/html, path: generated/html}
  - {templates: templates/markdown, path: generated/markdown}
