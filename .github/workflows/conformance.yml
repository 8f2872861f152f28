# Generated from harness/init/workflow.ts by test/harness/init/workflow.test.ts.
name: edit-parity

# No path filters: a workflow that one skips leaves a required check pending for ever.
on:
  pull_request:
  merge_group:
  push:
    branches: [main, master]
  schedule:
    - cron: "23 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

# A new push to a pull request frees the Mac that the last one holds.
concurrency:
  group: edit-parity-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # Require this check. It has no condition, because a skipped job counts as a pass.
  conformance:
    # A pull request from a fork can take over a self-hosted runner, and no condition here can stop it.
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check conformance
        run: make conformance ARGS="--json reports-out/edit-parity.json --junit reports-out/edit-parity.xml --html reports-out/edit-parity.html"
      - name: Upload the reports
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: edit-parity-conformance
          path: reports-out/
          overwrite: true
      - name: Run the Swift unit tests
        run: swift test

  # Fresh seeds and more cases, on each system's own Swift runtime.
  soak:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-26, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check conformance
        run: make conformance ARGS="--seed $((RANDOM * 32768 + RANDOM)) --runs 20000 --json reports-out/edit-parity.json --junit reports-out/edit-parity.xml --html reports-out/edit-parity.html"
      - name: Upload the reports
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: edit-parity-soak-${{ matrix.os }}
          path: reports-out/
          overwrite: true
