import { DEFAULT_RUNS } from '../hold/options.ts';
import { fileReports } from '../reports/index.ts';

export interface WorkflowPlan {
  /** The labels of the gate's runner. */
  runner: string[];
  /** Steps, in YAML, that come before the check. */
  setUp: string[];
  /** The shell command that runs a check with these arguments. */
  check(args: string): string;
  /** A step, in YAML. */
  unitTests: string;
}

const SOAK = ['--seed $((RANDOM * 32768 + RANDOM))', `--runs ${20 * DEFAULT_RUNS}`];

/** The gate and the soak: for a user's repository, and for this one. */
export function workflow(plan: WorkflowPlan): string {
  const labels = plan.runner.map((label) => (/^[a-z][\w.]*-[\w.-]+$/i.test(label) ? label : `"${label}"`));
  return `name: edit-parity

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
  group: edit-parity-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # Require this check. It has no condition, because a skipped job counts as a pass.
  conformance:
    # A pull request from a fork can take over a self-hosted runner, and no condition here can stop it.
    runs-on: ${labels.length === 1 ? labels[0] : `[${labels.join(', ')}]`}
    timeout-minutes: 30
    steps:
${steps([...checkSteps(plan, [], 'conformance'), plan.unitTests])}

  # Fresh seeds and more cases, on each system's own Swift runtime.
  soak:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-26, ubuntu-24.04]
    runs-on: \${{ matrix.os }}
    timeout-minutes: 120
    steps:
${steps(checkSteps(plan, SOAK, `soak-\${{ matrix.os }}`))}
`;
}

function checkSteps({ setUp, check }: WorkflowPlan, args: string[], artifact: string): string[] {
  const reports = fileReports.map(({ name, extension }) => `--${name} reports-out/edit-parity.${extension}`);
  return [
    `uses: actions/checkout@v7
with:
  persist-credentials: false`,
    `uses: actions/setup-node@v7
with:
  node-version: 24
  package-manager-cache: false`,
    ...setUp,
    `name: Check conformance
run: ${check([...args, ...reports].join(' '))}`,
    `name: Upload the reports
if: always()
uses: actions/upload-artifact@v7
with:
  name: edit-parity-${artifact}
  path: reports-out/
  overwrite: true`,
  ];
}

function steps(list: string[]): string {
  return list.map((step) => `      - ${step.replaceAll('\n', '\n        ')}`).join('\n');
}
