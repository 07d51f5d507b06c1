name: Publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04 # later images have no Python 3.8
    env:
      ASCEND_SOC_REQUIRE_TOOLS: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: |
            3.8
            3.13
      - uses: actions/setup-go@v7
        with:
          go-version: "1.21"
          cache: false
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/tools
      - run: make dist
      - name: Check that the tag is the version
        run: ls "dist/ascend_soc-${GITHUB_REF_NAME#v}.tar.gz" "dist/ascend_soc_core-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Run the tests, and install the built files in them
        run: ASCEND_SOC_DIST=$PWD/dist make test
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  # Only this job may publish, and it runs none of our code.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        distribution: [ascend_soc, ascend_soc_core]
    # PyPI lets one environment create only one new project.
    environment: pypi-${{ matrix.distribution }}
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: built
      - run: mkdir dist && cp built/${{ matrix.distribution }}-* dist
      - uses: pypa/gh-action-pypi-publish@release/v1
