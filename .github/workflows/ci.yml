name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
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
            ${{ matrix.python }}
      - uses: actions/setup-go@v7
        with:
          go-version: "1.21"
          cache: false
      - run: bash .ci/tools
      - run: make check
      - run: make lint
      - run: make test
