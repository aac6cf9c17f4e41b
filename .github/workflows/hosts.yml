name: Latest hosts

on:
  schedule:
    - cron: "17 5 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        host: [claude, codex, gemini, copilot]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The latest hosts may need a later Node than canarygate does.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      - run: sh .ci/install-tools --latest
      - run: npx -y pnpm@10.34.10 install --frozen-lockfile
      - run: node scripts/check-hosts.mjs --only '^${{ matrix.host }}-'
