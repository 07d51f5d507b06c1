# yaml-language-server: $schema=generated/schema/config.schema.json
format: 1
database: specs
command: make generate
outputs:
  - {templates: templates/python, runtime: runtime/python, path: generated/python}
  - {templates: templates/cpp, runtime: runtime/cpp, path: generated/cpp}
  - {templates: templates/go, runtime: runtime/go, path: generated/go}
  - {templates: templates/cmake, runtime: runtime/cmake, path: generated/cmake}
  - {templates: templates/shell, runtime: runtime/shell, path: generated/shell}
  - {templates: templates/json, path: generated/json}
  - {templates: templates/schema, path: generated/schema}
  - {templates: templates/html, runtime: runtime/html, path: generated/html}
  - {templates: templates/markdown, path: generated/markdown}
