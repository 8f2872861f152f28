import { type Choices, choiceLine } from '../contract/choices.ts';
import { listed } from '../text/words.ts';

/** A target, and what it was seen to follow. */
export interface Follower {
  name: string;
  follows: Partial<Choices>;
  /** False if its limits are waived. */
  hasLimits: boolean;
}

const MEANINGS: Record<string, string> = {
  'metric: levenshtein': 'a swap of neighbours is two edits',
  'metric: osa': 'a swap of neighbours is one edit',
  'unit: grapheme': 'an emoji or an accented letter is one character, however it is spelt',
  'unit: scalar': 'a combining accent, and each part of an emoji, is a character of its own',
  'unit: utf16': 'a combining accent is a character of its own, and an emoji is two or more',
  'limits: none': 'nothing is refused',
};

/** One choice for all targets, with what to say where they do not all follow it. */
export function agree(
  key: keyof Choices,
  followers: Follower[],
  given: Partial<Choices>,
  shipped: Choices,
): { choice: Partial<Choices>; isDisputed: boolean; notes: string[] } {
  const held = followers.filter(({ hasLimits }) => hasLimits);
  const voters = key === 'limits' && held.length > 0 ? held : followers;
  const lineOf = (choices: Partial<Choices>) =>
    choices[key] ? choiceLine(key, choices as Choices) : undefined;
  const seen = voters.map(({ follows }) => follows).filter(lineOf);
  // Code without limits can be excused from them, so those that one target has are kept.
  const chosen =
    [
      given,
      seen.find((each) => lineOf(each) === lineOf(shipped)),
      seen.find((each) => lineOf(each) !== 'limits: none'),
      ...seen,
    ].find((each) => each?.[key]) ?? shipped;
  const namesOf = (isOne: (line?: string) => boolean) =>
    voters.filter(({ follows }) => isOne(lineOf(follows))).map(({ name }) => name);

  const lines = [...new Set([chosen, ...seen].map(lineOf))] as string[];
  const options = lines.map((line) => {
    const [keeping, changing] = [namesOf((own) => own === line), namesOf((own) => own !== line)];
    const waiver =
      key === 'limits' && line !== 'limits: none' ? ', or have `limits: false` in the settings' : '';
    const effect = [
      keeping.length > 0 ? `${listed(keeping)} ${keeping.length > 1 ? 'follow' : 'follows'} it` : [],
      changing.length > 0 ? `${listed(changing)} must change${waiver}` : [],
    ];
    return `  ${line === lineOf(chosen) ? 'Chosen:' : 'Or:    '} \`${line}\`, where ${MEANINGS[line] ?? 'more is refused with an error'}. ${effect.flat().join('; ')}.`;
  });
  const strays = key === 'limits' ? [] : namesOf((line) => line === undefined);
  const isDisputed = lines.length > 1;
  const notes = [
    ...(isDisputed ? [`Your code does not all follow the contract's ${key}:`, ...options] : []),
    ...strays.map(
      (name) =>
        `${name} follows no ${key} that a contract can name. \`edit-parity check\` says what it does.`,
    ),
  ];
  return { choice: { [key]: chosen[key] }, isDisputed, notes };
}
