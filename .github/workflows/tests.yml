name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/spark
            ~/.cache/uv
          key: ${{ runner.os }}-${{ hashFiles('uv.lock', 'scripts/setup') }}
      - run: scripts/test
      - run: scripts/test robot-3.14
