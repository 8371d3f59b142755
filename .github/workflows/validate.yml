name: Validate

on:
  push:
    branches: [main]
  pull_request:
  # The rules change with Home Assistant, even when this repository does not.
  schedule:
    - cron: "0 5 * * 1"

permissions:
  contents: read

jobs:
  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: home-assistant/actions/hassfest@master

  hacs:
    runs-on: ubuntu-latest
    steps:
      - uses: hacs/action@main
        with:
          category: integration
