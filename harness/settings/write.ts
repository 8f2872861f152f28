import { stringify } from 'yaml';
import { comparedName } from '../operations/compared.ts';
import type { TargetSettings } from '../targets/target.ts';
import type { Comparison } from './comparisons.ts';
import { VERSION } from './schema.ts';
import type { Settings } from './settings.ts';

export function settingsText({ targets, comparisons, data, queries }: Settings): string {
  const written = {
    version: VERSION,
    targets: Object.fromEntries(targets.map((target) => [target.name, writtenTarget(target)])),
    compare:
      comparisons.length > 0
        ? Object.fromEntries(comparisons.map((each) => [each.name, writtenCalls(each, targets)]))
        : undefined,
    data,
    queries,
  };
  return `# What a bare \`edit-parity check\` checks. Paths start at the folder above this one.
# A target's waivers are \`limits: false\` and \`allow-drift: true\`. The verdict names each one that is in force.
${stringify(written, { lineWidth: 0, aliasDuplicateObjects: false })}`;
}

function writtenCalls({ name, targets: names }: Comparison, targets: TargetSettings[]) {
  const callOf = (target: string) =>
    targets
      .find((each) => each.name === target)
      ?.compared?.find(({ operation }) => operation === comparedName(name))?.expression;
  return Object.fromEntries(names.map((target) => [target, callOf(target) ?? 'distance(a, b)']));
}

function writtenTarget({ language, sources, distance, errors, host, limits, allowDrift }: TargetSettings) {
  return {
    [language.key]: language.hasManySources ? sources : sources[0],
    distance: distance?.expression,
    errors: Object.keys(errors).length > 0 ? errors : undefined,
    host,
    limits: limits && undefined,
    'allow-drift': allowDrift || undefined,
  };
}
