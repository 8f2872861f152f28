import { lstatSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { CannotCheck, type Problem } from '../problem.ts';
import { REFUSALS } from '../protocol/answer.ts';
import { shownPath } from '../shown-path.ts';
import { readYaml } from '../yaml/read.ts';
import { validate } from '../yaml/validate.ts';
import { flag, list, mapping, oneOf } from '../yaml/values.ts';
import { type Choices, idleChoice, namesCode } from './choices.ts';
import { SETTINGS_FILE } from './places.ts';
import { rebase } from './rebase.ts';

const VERSION = 1;

const text = z.string('must be text').regex(/\S/, 'must be text');

const schema = mapping({
  version: z.literal(String(VERSION), `must be ${VERSION} for this release of edit-parity`),
  swift: z.preprocess((value) => (typeof value === 'string' ? [value] : value), list(text)).default([]),
  call: text.optional(),
  errors: z.record(z.string(), oneOf(REFUSALS), 'must be a mapping of their names to kinds').default({}),
  ts: text.optional(),
  command: text.optional(),
  host: text.optional(),
  limits: flag.optional(),
  'allow-drift': flag.optional(),
});

/** The settings in a spec folder, if it has any, with paths that start at `folder`. */
export function readSettings(directory: string, folder = '.'): Choices | undefined {
  const file = join(directory, SETTINGS_FILE);
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  const problems: Problem[] = [];
  const [document, extra] = readYaml(file, problems);
  if (extra) problems.push({ message: 'settings are one YAML document', location: extra.locate([]) });
  const values = document && validate(schema, document, problems);
  if (problems.length > 0) throw new CannotCheck(problems);

  if (!values || !namesCode(values)) {
    const message = 'the settings name nothing to check; add swift, ts or command';
    throw new CannotCheck([
      { message, location: document?.locate([]) ?? { file: shownPath(file), line: 1 } },
    ]);
  }
  const idle = idleChoice(values, '');
  if (idle) throw new CannotCheck([{ message: idle.message, location: document.locate([idle.key]) }]);
  const { version: _, 'allow-drift': allowDrift, ...choices } = values;
  return rebase({ ...choices, allowDrift }, dirname(resolve(directory)), folder);
}

export function settingsText(choices: Choices): string {
  const { swift, call, errors, ts, command, host, limits = true, allowDrift = false } = choices;
  const what = {
    swift: swift.length > 0 ? swift : undefined,
    call,
    errors: Object.keys(errors).length > 0 ? errors : undefined,
    ts,
    command,
    host: host || undefined,
  };
  return `# What a bare \`edit-parity check\` checks. Paths start at the folder above this one.
version: ${VERSION}
${stringify(what, { lineWidth: 0 })}
# Waivers. The verdict names each one that is in force.
limits: ${limits} # false leaves out the cases that the contract refuses
allow-drift: ${allowDrift} # true passes mismatches that the runtime's own Unicode explains
`;
}
