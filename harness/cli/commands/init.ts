import type { OptionValues } from 'commander';
import { execaSync } from 'execa';
import { init } from '../../init/init.ts';
import { paragraphs } from '../../reports/terminal/layout.ts';
import { shownPath } from '../../shown-path.ts';
import { visible } from '../../text/visible.ts';
import { readFlags } from '../flags.ts';
import { DEFAULT_RUNNER } from '../options.ts';
import { print } from '../output.ts';
import { withProgress } from '../progress.ts';

export async function initCommand(values: OptionValues): Promise<number> {
  const flags = readFlags(values);
  const { runner = DEFAULT_RUNNER } = flags;
  const {
    written,
    kept,
    source,
    notes: contract,
  } = await withProgress((progress) => {
    progress?.({ activity: 'Asking your code', cases: 0 });
    return init({ ...flags, runner });
  });
  const files = [
    ...written.map((path) => `Wrote ${shownPath(path)}`),
    ...kept.map((path) => `Kept  ${shownPath(path)}, which was there already`),
  ];
  const notes = [
    ...(source ? describeWorkflow(source, runner, flags.from === undefined) : []),
    ...ignoredByGit(written).map((path) => `Git ignores ${path}; add it with \`git add --force\`.`),
  ];
  const next = [
    'Next, run `edit-parity check`, commit these files, and require the check "conformance" on GitHub.',
  ];
  print(paragraphs(files, contract, notes, written.length > 0 ? next : []).map(visible));
  return 0;
}

function describeWorkflow(source: string, runner: string, isGuess: boolean): string[] {
  return [
    `The workflow runs on ${runner} and installs edit-parity from ${source}`,
    ...(isGuess && source.startsWith('./')
      ? ['That is this copy, packed, as no address is known for it. --from GIT-URL names one instead.']
      : []),
    ...(runner.includes('self-hosted')
      ? [
          'A pull request from a fork can take over a self-hosted runner: use one only in a private repository.',
        ]
      : []),
  ];
}

function ignoredByGit(paths: string[]): string[] {
  const { stdout = '' } = execaSync('git', ['check-ignore', '--', ...paths.map(shownPath)], {
    reject: false,
  });
  return stdout.split('\n').filter(Boolean);
}
