name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04 # later images have no Python 3.8
    strategy:
      matrix:
        python: ["3.10", "3.13"]
    env:
      ASCEND_SOC_REQUIRE_TOOLS: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # The last is the default; 3.8 runs the generated code.
          python-version: |
            3.8
            3.13
            ${{ matrix.python }}
      - uses: actions/setup-go@v7
        with:
          go-version: "1.21"
          cache: false
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/tools
      - run: make check
      - run: make lint
      - run: make test
