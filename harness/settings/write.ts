import { stringify } from 'yaml';
import { LANGUAGES } from '../targets/languages.ts';
import type { TargetSettings } from '../targets/target.ts';
import type { Settings } from './read.ts';
import { VERSION } from './schema.ts';

export function settingsText({ targets }: Settings): string {
  const written = {
    version: VERSION,
    targets: Object.fromEntries(targets.map((target) => [target.name, writtenTarget(target)])),
  };
  return `# What a bare \`edit-parity check\` checks. Paths start at the folder above this one.
# A target's waivers are \`limits: false\` and \`allow-drift: true\`. The verdict names each one that is in force.
${stringify(written, { lineWidth: 0, aliasDuplicateObjects: false })}`;
}

function writtenTarget({ language, sources, distance, errors, host, limits, allowDrift }: TargetSettings) {
  const key = Object.keys(LANGUAGES).find((key) => LANGUAGES[key] === language) as string;
  return {
    [key]: language.hasManySources ? sources : sources[0],
    distance: distance?.expression,
    errors: Object.keys(errors).length > 0 ? errors : undefined,
    host,
    limits: limits && undefined,
    'allow-drift': allowDrift || undefined,
  };
}
