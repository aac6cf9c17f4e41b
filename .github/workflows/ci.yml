name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      - run: bash .ci/run

  action:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - id: audit
        uses: ./
        continue-on-error: true
        with:
          working-directory: examples/demo
          sarif-file: canarygate.sarif
      - name: The example's dead gates fail the audit
        env:
          OUTCOME: ${{ steps.audit.outcome }}
        run: test "$OUTCOME" = failure && grep -q no-rm.sh examples/demo/canarygate.sarif
