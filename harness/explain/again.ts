import { relative } from 'node:path';
import { join as shellJoin } from 'shlex';
import { type CheckOptions, type ExplainOptions, waiversOf } from '../check/options.ts';
import { distance } from '../operations/distance.ts';
import { type Case, textsOf } from '../operations/operation.ts';
import { packagePath } from '../package-root.ts';
import { requestLine } from '../protocol/codec.ts';
import { shownPath } from '../shown-path.ts';
import { formatRequest, formatText } from '../text/notation.ts';

/** The command that shows one case again. */
export function explainCommand({ operation, input }: Case, options: ExplainOptions): string {
  const texts =
    operation === distance
      ? textsOf({ operation, input }).map(formatText)
      : ['--request', ...formatRequest(requestLine({ operation, input }))];
  return shellJoin([program(), 'explain', ...texts, ...targetFlags(options)]);
}

/** For a fault that no single case shows. */
export function checkCommand(options: CheckOptions): string {
  const { suites, seed, runs } = options;
  const how = [...suites.flatMap((suite) => ['--suite', suite]), `--seed=${seed}`, `--runs=${runs}`];
  return shellJoin([program(), 'check', ...targetFlags(options), ...how, ...waiversOf(options)]);
}

/** A checkout has no `edit-parity` on PATH. */
function program(): string {
  return import.meta.url.endsWith('.ts')
    ? runnable(shownPath(packagePath('scripts', 'edit-parity')))
    : 'edit-parity';
}

const runnable = (path: string) => (path.includes('/') ? path : `./${path}`);

function targetFlags({ swift, call, ts, command, host, errors, spec }: ExplainOptions): string[] {
  const flags = {
    swift,
    call,
    ts,
    command,
    host,
    error: Object.entries(errors).map((pair) => pair.join('=')),
    spec: relative(spec, packagePath('spec')) === '' ? undefined : shownPath(spec),
  };
  return Object.entries(flags).flatMap(([name, values]) =>
    [values ?? []].flat().flatMap((value) => [`--${name}`, value]),
  );
}
