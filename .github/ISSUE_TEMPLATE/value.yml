name: A wrong or missing value
description: A chip, a name or a figure that we lack or have wrong.
body:
  - type: input
    id: chip
    attributes:
      label: Which SoC, family or product?
      placeholder: Ascend910B4
    validations:
      required: true
  - type: textarea
    id: value
    attributes:
      label: What do we say, and what is right?
      description: "`ascend-soc show NAME --sources` prints our values, and where each comes from."
    validations:
      required: true
  - type: textarea
    id: evidence
    attributes:
      label: Where can we check it?
      description: Give a public file and its commit, or the output of a command on your machine. We record no guess.
    validations:
      required: true
