import { CHOICES, choiceLine } from '../contract/choices.ts';
import { contractFile } from '../contract/load.ts';
import { fitContract } from '../diagnose/fit.ts';
import type { Witness } from '../diagnose/model.ts';
import { isShippedFolder } from '../package-root.ts';
import { withClient } from '../protocol/client.ts';
import type { Patience } from '../protocol/pace.ts';
import { brief } from '../protocol/pace.ts';
import { shownPath } from '../shown-path.ts';
import type { Spec } from '../spec/spec.ts';
import type { Target } from '../targets/target.ts';
import { listed } from '../text/words.ts';

/** Says which lines of the contract to change, if a target's wrong answers are all right under another. */
export async function otherContract(
  target: Target,
  wrong: Witness[],
  spec: Spec,
  patience: Patience,
): Promise<string[]> {
  if (wrong.length === 0 || !wrong.every(({ operation }) => operation.fromDistance)) return [];
  const other = await withClient(target, { ...brief(patience), crashes: 1 }, (client) =>
    fitContract(client, spec.contract, wrong, target.limits),
  );
  const changed = other
    ? CHOICES.filter((key) => choiceLine(key, other) !== choiceLine(key, spec.contract))
    : [];
  if (!other || changed.length === 0) return [];
  const lines = changed.map((key) => `\`${choiceLine(key, other)}\``);
  // A flag can waive limits, but cannot set them.
  const flags = changed.map((key) => (key === 'limits' ? '--no-limits' : `--${key} ${other[key]}`));
  const remedy = isShippedFolder(spec.directory)
    ? `\`edit-parity init\` writes it, and ${flags.join(' ')} tries it for one run`
    : `put that in ${shownPath(contractFile(spec.directory))}, raise its version and run \`edit-parity spec\``;
  return [
    `${target.name}'s answers fit another contract exactly: ${listed(lines)}. If that is what you mean, ${remedy}.`,
  ];
}
