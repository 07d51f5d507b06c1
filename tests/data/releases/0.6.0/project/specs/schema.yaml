# The format of every file that people write, as JSON Schema. The generator adds the
# fields of fields.yaml to `soc`, `family` and `arch`, and defines `target` from
# templates/. The result is in generated/schema/.
$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  family:
    title: ascend-soc family file
    description: A family, what its SoCs share, and the SoCs.
    type: object
    additionalProperties: false
    required: [family]
    properties:
      format: {$ref: "#/$defs/format"}
      family: {$ref: "#/$defs/name", description: "CANN's short name of the family."}
      id:
        $ref: "#/$defs/id"
        description: Permanent id of a new family. Leave it out to add SoCs to a known one.
      source: {$ref: "#/$defs/citation"}
      sources: {$ref: "#/$defs/citations"}
      note: {$ref: "#/$defs/note"}
      former_names: {$ref: "#/$defs/former_names"}
      aliases: {$ref: "#/$defs/aliases"}
      products:
        $ref: "#/$defs/spellings"
        description: Boards and servers built on this family.
      shapes:
        description: Patterns for the names of SoCs that are not on record yet but belong to this family.
        type: array
        items:
          type: string
          maxLength: 32
          pattern: ^[a-z0-9][a-z0-9NX]*(\[X\])?$
          patternErrorMessage: >-
            write it in lower case without prefix or separators, with N for a digit,
            X for a letter or digit, and a last [X] that may be absent
      corrections: {$ref: "#/$defs/corrections"}
      pci_device: {$ref: "#/$defs/pci_id", description: "PCI device id of its cards."}
      other_pci_ids:
        description: More PCI device ids, or vendor:device under another vendor.
        type: array
        items:
          type: string
          pattern: ^([0-9a-f]{4}:)?[0-9a-f]{4}$
          patternErrorMessage: write four lower-case hex digits, or vendor:device
      slice_tables: {$ref: "#/$defs/slice_tables"}
      instruction_table: {$ref: "#/$defs/instruction_table"}
      instruction_tables:
        description: New instruction tables, by name.
        type: object
        propertyNames: {$ref: "#/$defs/table_name"}
        additionalProperties: {$ref: "#/$defs/instructions"}
      board_query:
        description: >-
          Set where `npu-smi info -m` names only the family. The board query that names
          the SoC addresses a chip (-i and -c) or a card (-i alone).
        enum: [chip, card]
      arches: {$ref: "#/$defs/arches", description: "Arches that this family is the first to use."}
      socs:
        description: The SoCs of the family.
        type: array
        items: {$ref: "#/$defs/soc"}

  soc:
    description: One SoC, and the values that are its own.
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: {$ref: "#/$defs/name", description: "The name as CANN spells it."}
      id:
        $ref: "#/$defs/id"
        description: Permanent id of a new SoC. In your own file, leave it out to amend a known one.
      source: {$ref: "#/$defs/citation"}
      sources: {$ref: "#/$defs/citations"}
      note: {$ref: "#/$defs/note"}
      former_names: {$ref: "#/$defs/former_names"}
      aliases: {$ref: "#/$defs/aliases"}
      corrections: {$ref: "#/$defs/corrections"}
      slice_tables: {$ref: "#/$defs/slice_tables"}
      instruction_table: {$ref: "#/$defs/instruction_table"}

  corrections:
    description: By field, where the value stated here is not the platform file's.
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [vendor, reason, evidence]
      properties:
        vendor: {description: "The platform file's value; null if it is blank.", type: [integer, string, boolean, "null"]}
        reason: {$ref: "#/$defs/note", description: "Why that value is wrong."}
        evidence: {$ref: "#/$defs/note", description: "Where to check the reason."}

  slice_tables:
    description: The tables of slices.yaml that list its virtual slices.
    type: array
    items: {$ref: "#/$defs/table_name"}
  instruction_table:
    $ref: "#/$defs/table_name"
    description: The name of its instruction table; null if it is unknown.
    type: [string, "null"]

  instructions:
    title: ascend-soc instruction table
    description: Which data types each instruction of the AI core takes.
    type: object
    additionalProperties: false
    required: [instructions]
    properties:
      format: {$ref: "#/$defs/format"}
      source: {$ref: "#/$defs/citation"}
      note: {$ref: "#/$defs/note"}
      instructions:
        description: By instruction, its data types with commas between them.
        type: object
        additionalProperties:
          type: string
          pattern: '^([A-Za-z0-9_]*|"")(, ?([A-Za-z0-9_]*|""))*$'
          patternErrorMessage: write the names of data types with commas between them

  tables:
    title: ascend-soc table file
    description: One of the database's shared tables. Each stands in the file named after its key.
    type: object
    additionalProperties: false
    properties:
      format: {$ref: "#/$defs/format"}
      fields:
        description: The fields of a record, in the order in which every language prints them.
        type: array
        items: {$ref: "#/$defs/field"}
      sources:
        description: Where values come from, by the key that specs cite.
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          required: [repository, commit, path]
          properties:
            repository: {$ref: "#/$defs/text", description: "Owner and name on GitHub, or the address of a package."}
            commit: {$ref: "#/$defs/text", description: "The commit or release that was read."}
            path: {$ref: "#/$defs/note", description: "The files or folders that were read."}
            folders:
              description: If its platform files are in subfolders of the first path, the families in each.
              type: object
              additionalProperties: {$ref: "#/$defs/spellings"}
            note: {$ref: "#/$defs/note"}
      arches: {$ref: "#/$defs/arches"}
      enums: {$ref: "#/$defs/enums"}
      slices:
        description: By name, the virtual slices that the driver offers on a class of chips.
        type: object
        propertyNames: {$ref: "#/$defs/table_name"}
        additionalProperties:
          type: object
          additionalProperties: false
          required: [chip_memory_bytes, source, slices]
          properties:
            chip_memory_bytes: {$ref: "#/$defs/bytes", description: "The memory of the whole chip."}
            inferred: {description: "True if we, and not the source, chose the SoCs.", type: boolean}
            for_containers: {description: "The value for the templates that state none.", type: boolean}
            source: {$ref: "#/$defs/citation"}
            slices:
              description: One entry for each template.
              type: array
              minItems: 1
              items:
                type: object
                additionalProperties: false
                required: [template, ai_cores, ai_cpus, memory_bytes]
                properties:
                  template: {$ref: "#/$defs/name", description: "The driver's name of the template."}
                  ai_cores: {$ref: "#/$defs/count", description: "Its AI cores.", minimum: 1}
                  ai_cpus: {$ref: "#/$defs/count", description: "Its AI CPUs."}
                  memory_bytes: {$ref: "#/$defs/bytes", description: "Its nominal memory."}
                  for_containers: {description: "Whether a container can have it. Default: unknown.", type: boolean}
                  source: {$ref: "#/$defs/citation"}
      naming:
        description: What all names have in common.
        type: object
        additionalProperties: false
        required: [prefix, slice_marker, ambiguous]
        properties:
          prefix: {$ref: "#/$defs/word", description: "The word that a name may start with."}
          other_prefixes: {$ref: "#/$defs/spellings", description: "Words that may stand in its place."}
          leading_prefixes: {$ref: "#/$defs/spellings", description: "Words of which one may come before it."}
          middle_prefixes:
            description: Groups of words between those two. Of each group in turn, one may stand.
            type: array
            items: {$ref: "#/$defs/spellings", minItems: 1}
          product_prefix: {$ref: "#/$defs/word", description: "The word that a product's name may lack."}
          slice_marker: {$ref: "#/$defs/word", description: "What starts the suffix of a virtual slice."}
          ambiguous:
            description: Spellings with more than one meaning, and their meaning by kind.
            type: array
            items:
              type: object
              additionalProperties: false
              required: [name, soc, family, chip]
              properties:
                name: {$ref: "#/$defs/text", description: "The spelling."}
                soc: {$ref: "#/$defs/reading", description: "As CANN, ACL and torch_npu mean it."}
                family: {$ref: "#/$defs/reading", description: "As operator builds mean it."}
                chip: {$ref: "#/$defs/reading", description: "As npu-smi and DCMI mean it."}
                slice_kind: {$ref: "#/$defs/kind", description: "How a slice of it is always read."}
          family_groups:
            description: Names and codes that each stand for several families.
            type: array
            items:
              type: object
              additionalProperties: false
              required: [families, source]
              properties:
                families: {$ref: "#/$defs/spellings", description: "Two or more families."}
                names: {$ref: "#/$defs/spellings", description: "The names that stand for all of them."}
                torch_npu_codes: {description: "The codes that do.", type: array, items: {$ref: "#/$defs/count"}}
                source: {$ref: "#/$defs/citation"}
                note: {$ref: "#/$defs/note"}
      upstream:
        description: The vendor's sources that `ascend-soc upstream` reads, by key.
        type: object
        minProperties: 1
        propertyNames: {$ref: "#/$defs/table_name"}
        additionalProperties: {$ref: "#/$defs/watched"}
      sweep:
        description: In upstream.yaml, how the sources with `sweep` are searched.
        type: object
        additionalProperties: false
        required: [names]
        properties:
          names:
            $ref: "#/$defs/note"
            description: A Python regular expression with the group `name`. It sees bytes, and matches at most 256.
          ignore: {$ref: "#/$defs/ignored", description: "What is no news in any source."}
      detection:
        description: What detection needs to know of the hardware.
        type: object
        additionalProperties: false
        required: [pci_vendor, other_chips]
        properties:
          pci_vendor: {$ref: "#/$defs/pci_id", description: "The PCI vendor id."}
          other_chips:
            description: Names in npu-smi's lists that are not NPUs.
            type: array
            minItems: 1
            items: {$ref: "#/$defs/word"}
          unassigned_pci_devices:
            description: PCI devices that are NPUs of no known family.
            type: array
            items: {$ref: "#/$defs/pci_id"}
          chip_kind_since_npu_smi:
            $ref: "#/$defs/count"
            description: The first major version of npu-smi whose names are of kind chip. Before it, they are of kind soc.
          reports:
            description: The ways in which tools print the machine's chip, beside npu-smi's tables.
            $ref: "#/$defs/phrases"
          error_logs: {$ref: "#/$defs/phrases", description: "The errors that name the machine's chip. They count next."}
          stated:
            description: The words of a hardware line that a person filled in. It counts last.
            type: object
            additionalProperties: false
            properties:
              npu_labels: {$ref: "#/$defs/spellings", description: "Labels that can only mean an NPU."}
              hardware_labels: {$ref: "#/$defs/spellings", description: "Labels that mean any hardware."}
              filler_words: {$ref: "#/$defs/spellings", description: "The only other words that a label may have."}
              vendor_words: {$ref: "#/$defs/spellings", description: "Words that show a name to be an Ascend chip's."}
              count_words: {$ref: "#/$defs/spellings", description: "Words that make the number before them a count."}
              leading_words: {$ref: "#/$defs/spellings", description: "The only other words that may stand before a name."}
              doubt_words: {$ref: "#/$defs/spellings", description: "Words that keep a value from counting."}
              unreliable_names: {$ref: "#/$defs/spellings", description: "Names that people use for other chips."}
      compat:
        description: The chip facts of the replacements for other projects' code.
        type: object
        additionalProperties: false
        required: [platform_generations, simulated_soc, stand_ins]
        properties:
          platform_generations:
            $ref: "#/$defs/spellings"
            description: The generations whose SoCs are members of Platform.
          compilation_arches:
            description: The value of CompilationArch for each of those generations.
            type: object
            additionalProperties: {$ref: "#/$defs/name"}
          simulated_soc: {$ref: "#/$defs/name", description: "What set_platform simulates when given no SoC."}
          stand_ins:
            description: Names that GetInstance takes for a SoC.
            type: object
            additionalProperties: {$ref: "#/$defs/name"}

  config:
    title: ascend-soc.yaml
    description: What `ascend-soc generate` writes. Paths are relative to this file.
    type: object
    additionalProperties: false
    properties:
      format: {$ref: "#/$defs/format"}
      database: {$ref: "#/$defs/path", description: "A folder of specs to use instead of the installed one."}
      command:
        description: The command that banners and drift reports name, where it is not ascend-soc's own.
        type: string
        maxLength: 128
        pattern: ^[A-Za-z0-9_. /-]+$
        patternErrorMessage: use only letters, digits, spaces and _ . / -
      header: {$ref: "#/$defs/header"}
      families:
        description: The families to keep, by any of their names. Other chips are refused as unsupported.
        type: array
        minItems: 1
        items: {$ref: "#/$defs/any_name"}
      fields:
        $ref: "#/$defs/spellings"
        description: The fields to keep, beside soc and family.
      specs:
        description: Family files with SoCs or families of your own.
        type: array
        items: {$ref: "#/$defs/path"}
      enums: {$ref: "#/$defs/enums"}
      regions:
        description: Rows to keep up to date in your own files, between two marker comments.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [path, name, text]
          properties:
            path: {$ref: "#/$defs/path", description: "The file with the markers, inside this file's folder."}
            name:
              description: The name in its markers, as in `ascend-soc begin NAME`.
              type: string
              maxLength: 64
              pattern: ^[A-Za-z0-9_]+(-[A-Za-z0-9_]+)*$
              patternErrorMessage: use only letters, digits and _, with - between words
            text: {$ref: "#/$defs/note", description: "A Jinja template that prints the rows."}
      outputs:
        description: The files to write.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [path]
          properties:
            target: {$ref: "#/$defs/target", description: "A language, written as one self-contained file."}
            template: {$ref: "#/$defs/path", description: "A Jinja file of your own."}
            templates: {$ref: "#/$defs/path", description: "A folder of Jinja files; each is rendered."}
            runtime: {$ref: "#/$defs/path", description: "With `templates`: a folder of plain files; each is copied."}
            path: {$ref: "#/$defs/path", description: "Where to write, inside this file's folder."}
            header: {$ref: "#/$defs/header"}
            only: {$ref: "#/$defs/identifier", description: "Write an enum file: this enum, and nothing else."}
            slices: {description: "Whether to include the virtual slices. Default: only in JSON.", type: boolean}
            detect: {description: "Whether to include detection. Default: true.", type: boolean}
            namespace:
              description: The C++ namespace, the Go package, or what CMake and shell functions start with.
              type: string
              maxLength: 64
              pattern: ^[A-Za-z][A-Za-z0-9_]*(::[A-Za-z][A-Za-z0-9_]*)*$
              patternErrorMessage: write an identifier, or several joined by '::'

  database:
    title: ascend-soc database
    description: The JSON that the target `json` writes. Later releases may add keys.
    type: object
    required: [format, prefix, fields, sources, arches, families, socs, readings, enums, compat_enums]
    properties:
      header: {description: "The lines of the config's header.", type: array, items: {type: string}}
      generated: {description: "The banner.", type: string}
      format: {$ref: "#/$defs/format"}
      prefix: {$ref: "#/$defs/word", description: "The word that CANN's names start with."}
      fields:
        description: The fields of a record, in order.
        type: array
        items: {$ref: "#/$defs/field"}
      sources: {description: "The sources that records cite, by key.", type: object, additionalProperties: {type: object}}
      arches: {description: "CANN's NpuArch numbers.", type: array, items: {type: integer}}
      families: {description: "The records of families.", type: array, items: {$ref: "#/$defs/record"}}
      socs: {description: "The records of SoCs.", type: array, items: {$ref: "#/$defs/record"}}
      readings:
        description: What each name that depends on a kind means; `names` has this too.
        type: array
        items: {type: object, required: [key, kind]}
      names:
        description: All that a resolver needs. docs/templates.md has the steps.
        type: object
        required: [max_length, separators, prefixes, slice_marker, slice_kinds, spellings, patterns]
        properties:
          max_length: {description: "Longer text is no name.", type: integer}
          separators: {description: "The characters that do not matter.", type: string}
          prefixes:
            description: Of each group in turn, one prefix may be taken off.
            type: array
            items: {type: array, items: {type: string}}
          slice_marker: {description: "What starts the suffix of a slice.", type: string}
          slice_kinds:
            description: The keys whose slices are always of one kind.
            type: object
            additionalProperties: {$ref: "#/$defs/kind"}
          spellings:
            description: A row with a kind wins over its key's row without.
            type: array
            items:
              type: object
              required: [key, kind, status, soc, family]
              properties:
                key: {type: string}
                kind: {enum: [soc, family, chip, null]}
                status: {enum: [found, ambiguous, unsupported]}
                soc: {type: [string, "null"]}
                family: {type: [string, "null"]}
          patterns:
            description: For keys with no row. The first that fits counts; a null family is unsupported.
            type: array
            items:
              type: object
              required: [pattern, family]
              properties:
                pattern: {type: string}
                family: {type: [string, "null"]}
      family_groups:
        description: Names and codes that each stand for several families. `names` does not have them.
        type: array
        items:
          type: object
          required: [families, names, keys, torch_npu_codes, sources, note]
          properties:
            families: {$ref: "#/$defs/spellings"}
            names: {$ref: "#/$defs/spellings"}
            keys: {$ref: "#/$defs/spellings", description: "The key of each name."}
            torch_npu_codes: {type: array, items: {type: integer}}
            sources: {type: array, items: {type: string}}
            note: {type: [string, "null"]}
      enums: {$ref: "#/$defs/enums", description: "The config's enums."}
      compat_enums: {$ref: "#/$defs/enums", description: "The enums of the replacements."}
      instruction_tables:
        description: By name; only in the installed file.
        type: object
        additionalProperties:
          type: object
          required: [socs, families, sources, instructions]
          properties:
            socs: {$ref: "#/$defs/spellings"}
            families: {$ref: "#/$defs/spellings"}
            sources: {$ref: "#/$defs/spellings"}
            instructions: {type: object, additionalProperties: {$ref: "#/$defs/spellings"}}

  record:
    type: object
    required: [id, soc, family, sources]
    properties:
      id: {$ref: "#/$defs/id"}
      former_names: {$ref: "#/$defs/former_names"}
      aliases: {$ref: "#/$defs/aliases"}
      products: {$ref: "#/$defs/spellings"}
      shapes: {$ref: "#/$defs/spellings"}
      pci_device: {$ref: "#/$defs/pci_id"}
      other_pci_ids: {$ref: "#/$defs/spellings"}
      board_query: {enum: [chip, card]}
      note: {$ref: "#/$defs/note"}
      sources:
        description: By field, keys of `sources` or free text.
        type: object
        additionalProperties: {type: array, items: {type: string}}
      corrections: {$ref: "#/$defs/corrections"}
      slices:
        type: array
        items:
          type: object
          required: [template, ai_cores, ai_cpus, memory_bytes, chip_memory_bytes, inferred, sources]
          properties:
            template: {type: string}
            inferred: {type: boolean}
            for_containers: {type: [boolean, "null"]}
            sources: {type: array, items: {type: string}}
          additionalProperties: {type: integer}

  field:
    type: object
    additionalProperties: false
    required: [name, type, description]
    properties:
      name:
        $ref: "#/$defs/lower_case_identifier"
        description: The name in spec files, Python, C++ and JSON; CMake and shell use upper case.
      type: {description: "The kind of value.", enum: [bytes, count, flag, text, soc, family, arch]}
      description: {$ref: "#/$defs/note", description: "What it means, in a sentence."}
      unit: {$ref: "#/$defs/text", description: "The unit of a count."}
      vendor:
        description: Where a platform file has it.
        type: string
        pattern: ^[A-Za-z0-9_]+\.[A-Za-z0-9_]+$
        patternErrorMessage: write it as Section.key
      formula:
        $ref: "#/$defs/note"
        description: A Jinja expression over stated fields and earlier formulas. Unknown where one of them is.
      in_words: {$ref: "#/$defs/note", description: "The formula as the catalogue explains it."}
      default: {description: "The value of a rule where nothing else is stated.", type: [integer, string, boolean]}
      stated_by:
        description: "Which entries may state it. Default: family and soc."
        type: array
        items: {enum: [soc, family, arch]}
      source: {$ref: "#/$defs/citation"}
      internal: {description: "True if it only feeds formulas and the replacements.", type: boolean}

  arches:
    description: CANN's NpuArch numbers, and what follows from each.
    type: array
    items: {$ref: "#/$defs/arch"}

  arch:
    type: object
    additionalProperties: false
    required: [number]
    properties:
      number: {description: "The NpuArch number.", type: integer, minimum: 1, maximum: 65534}
      source: {$ref: "#/$defs/citation"}
      sources: {$ref: "#/$defs/citations"}

  enums:
    description: Enums whose members stand for families or SoCs.
    type: array
    items:
      type: object
      additionalProperties: false
      required: [name, members]
      properties:
        name: {$ref: "#/$defs/identifier", description: "The name of the enum."}
        fields: {$ref: "#/$defs/spellings", description: "Fields that become attributes, with the database's values."}
        members:
          description: Its members, in order.
          type: array
          minItems: 1
          items:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: {$ref: "#/$defs/identifier", description: "The name of the member."}
              value: {description: "Its number.", type: integer, minimum: -2147483648, maximum: 2147483647}
              same_value_as: {$ref: "#/$defs/identifier", description: "The member whose number it shares."}
              families: {description: "The families that it stands for.", type: array, items: {$ref: "#/$defs/any_name"}}
              socs: {description: "The SoCs that it stands for.", type: array, items: {$ref: "#/$defs/any_name"}}
              default: {description: "True if it stands for all the rest.", type: boolean}
              aliases: {$ref: "#/$defs/spellings", description: "Your project's own spellings, for enum files."}
              attributes:
                description: Your own values. Every member states the same ones, with the same types.
                type: object
                propertyNames: {$ref: "#/$defs/lower_case_identifier"}
                additionalProperties:
                  type: [string, integer, boolean, array]
                  minimum: -9007199254740991
                  maximum: 9007199254740991
                  items: {type: string}

  phrases:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [what, source, pattern]
      properties:
        what: {$ref: "#/$defs/text", description: "Which tool prints it."}
        source: {$ref: "#/$defs/text", description: "What a detection gives as its source."}
        pattern:
          $ref: "#/$defs/note"
          description: >-
            A Python regular expression with the group `name` and perhaps `part` (the rest of the name),
            or `device` and perhaps `vendor`.
        kind: {$ref: "#/$defs/kind", description: "The kind of the name. Default: soc."}

  watched:
    description: It needs `git` or `pip`. Unless it is only swept, it needs one of `platform_files`, `names` and `enum`.
    type: object
    additionalProperties: false
    properties:
      git: {$ref: "#/$defs/path", description: "The address of its repository."}
      pip:
        description: Its newest wheel, pre-releases included.
        type: object
        additionalProperties: false
        required: [package, python, platforms]
        properties:
          package: {$ref: "#/$defs/name", description: "The name of its distribution."}
          python: {$ref: "#/$defs/text", description: "The version of Python that the wheel is for."}
          platforms: {$ref: "#/$defs/spellings", description: "The platform tags that it may have."}
      seconds: {description: "How long getting it may take. Default: 600.", type: integer, minimum: 1, maximum: 86400}
      sweep: {description: "Whether its whole checkout is searched for names.", type: boolean}
      platform_files: {$ref: "#/$defs/inner_path", description: "A folder to read as `import` does."}
      files:
        description: For `names` and `enum`, the places of the file. The first that exists counts.
        type: array
        minItems: 1
        items: {$ref: "#/$defs/inner_path"}
      names: {$ref: "#/$defs/note", description: "A Python regular expression with the group `name`."}
      codes:
        description: >-
          Regular expressions for torch_npu codes. The group `each` is a list of codes. Otherwise the group `first`
          is a code, and a range also has `last`, or else `end` for the number after its last.
        type: array
        items: {$ref: "#/$defs/note"}
      enum: {$ref: "#/$defs/identifier", description: "A C++ enum of names, with torch_npu's codes as values."}
      spelling:
        description: Rules that turn its names into CANN's, in order.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [pattern, replacement]
          properties:
            pattern: {$ref: "#/$defs/note", description: "A Python regular expression."}
            replacement: {description: "As for re.sub.", type: string}
      ignore: {$ref: "#/$defs/ignored", description: "What is no news in this source."}

  ignored:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [reason]
      properties:
        name: {$ref: "#/$defs/text", description: "A name, in any spelling."}
        code: {$ref: "#/$defs/count", description: "A torch_npu code."}
        reason: {$ref: "#/$defs/note", description: "Why it is no news."}

  reading:
    type: object
    additionalProperties: false
    minProperties: 1
    maxProperties: 1
    properties:
      soc: {$ref: "#/$defs/name", description: "It means this SoC."}
      family: {$ref: "#/$defs/name", description: "It means this family."}

  citation:
    description: "Where the values come from: a key of sources.yaml, a list of keys, or {text: ...}."
    type: [string, array, object]
    minLength: 1
    minItems: 1
    items: {$ref: "#/$defs/text"}
    additionalProperties: false
    required: [text]
    properties:
      text: {$ref: "#/$defs/note", description: "A source that is not in sources.yaml."}
  citations:
    description: By field, the source of values that do not come from `source`.
    type: object
    additionalProperties: {$ref: "#/$defs/citation"}

  former_names: {$ref: "#/$defs/spellings", description: "Names that the vendor used before."}
  aliases: {$ref: "#/$defs/spellings", description: "Nicknames, and names that drivers print."}
  spellings: {type: array, items: {$ref: "#/$defs/text"}}
  format: {description: "The version of this file's format. Default: 1.", type: integer, const: 1}
  id:
    description: Permanent; the value of the C++ enumerator. 9000 and up is for users.
    type: integer
    minimum: 1
    maximum: 2147483647
  name:
    type: string
    maxLength: 64
    pattern: ^[A-Za-z][A-Za-z0-9_-]*$
    patternErrorMessage: it must become an identifier, so start with a letter and use only letters, digits, _ and -
  identifier:
    type: string
    maxLength: 64
    pattern: ^[A-Za-z_][A-Za-z0-9_]*$
    patternErrorMessage: an identifier starts with a letter or _ and has only letters, digits and _
  lower_case_identifier:
    type: string
    maxLength: 64
    pattern: ^[a-z][a-z0-9_]*$
    patternErrorMessage: write a lower-case identifier
  table_name:
    type: string
    maxLength: 80
    pattern: ^[a-z0-9][a-z0-9_-]*$
    patternErrorMessage: use only lower-case letters, digits, _ and -
  header: {description: "Comment lines above the banner, without comment signs.", type: string}
  kind: {enum: [soc, family, chip]}
  word: {type: string, maxLength: 16, pattern: "^[A-Za-z0-9]+$", patternErrorMessage: use only letters and digits}
  pci_id: {type: string, pattern: "^[0-9a-f]{4}$", patternErrorMessage: write four lower-case hex digits}
  path: {type: string, minLength: 1}
  inner_path:
    type: string
    pattern: ^[A-Za-z0-9_][A-Za-z0-9_.+-]*(/[A-Za-z0-9_][A-Za-z0-9_.+-]*)*$
    patternErrorMessage: write a path inside the source, with / between its parts
  note: {description: "Free text.", type: string, minLength: 1}

  # The types of fields. `text` serves other keys too.
  text: {type: string, minLength: 1, maxLength: 128}
  any_name: {type: [string, integer], minLength: 1, maxLength: 128} # such as 950, without quotes
  flag: {type: boolean}
  count: {type: integer, minimum: 0, maximum: 4294967295}
  bytes:
    type: [integer, string]
    minimum: 0
    maximum: 9007199254740991 # the largest that every JSON reader keeps exact
    pattern: ^[0-9]{1,16}(\.[0-9]{1,16})? *(B|KiB|MiB|GiB|TiB)$
    patternErrorMessage: >-
      write a number of bytes, or a size in B, KiB, MiB, GiB or TiB
      (KB, MB and GB are ambiguous: powers of 1000 to some, of 1024 to others)
