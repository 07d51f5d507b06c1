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
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: |
            3.8
            3.13
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: "1.21"
          cache: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
      - run: bash .ci/tools
      - run: make dist
      - name: Check that the tag is the version
        run: ls "dist/ascend_soc-${GITHUB_REF_NAME#v}.tar.gz" "dist/ascend_soc_core-${GITHUB_REF_NAME#v}.tar.gz"
      - name: Run the tests, and install the built files in them
        run: ASCEND_SOC_DIST=$PWD/dist make test
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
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
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist
          path: built
      - run: mkdir dist && cp "built/$DISTRIBUTION"-* dist
        env:
          DISTRIBUTION: ${{ matrix.distribution }}
      - uses: pypa/gh-action-pypi-publish@dc37677b2e1c63e2034f94d8a5b11f265b73ba33 # v1.14.2
