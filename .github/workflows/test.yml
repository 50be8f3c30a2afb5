name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [24]
        include:
          - { os: ubuntu-latest, node: 20 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The check of the C# asks git which files are new.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The stand-in Editor runs on Linux alone. Elsewhere the tests that need it are skipped, and the run says so.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - run: npm ci
      - if: runner.os == 'Linux'
        name: Check the C#, which also proves that the stand-in's tests can run
        run: npm run check:csharp
      - run: npm test
