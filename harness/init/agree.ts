import { type Choices, choiceLine } from '../contract/choices.ts';
import { listed } from '../text/words.ts';

/** A target, and what it was seen to follow. */
export interface Follower {
  name: string;
  follows: Partial<Choices>;
  /** False if its limits are waived. */
  hasLimits: boolean;
}

const UNLIMITED = 'limits: none';
const MEANINGS: Record<string, string> = {
  'metric: levenshtein': 'a swap of neighbours is two edits',
  'metric: osa': 'a swap of neighbours is one edit',
  'unit: grapheme': 'an emoji or an accented letter is one character, however it is spelt',
  'unit: scalar': 'a combining accent, and each part of an emoji, is a character of its own',
  'unit: utf16': 'a combining accent is a character of its own, and an emoji is two or more',
  [UNLIMITED]: 'nothing is refused',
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
  const seen = voters.map(({ follows }) => follows).filter((follows) => follows[key]);
  const chosen = given[key] ? given : (preferred(key, seen, shipped) ?? shipped);
  const lines = [...new Set([chosen, ...seen].map((choices) => lineOf(key, choices)))];
  const isDisputed = lines.length > 1;
  const options = lines.map(
    (line, index) => `  ${index === 0 ? 'Chosen:' : 'Or:    '} ${meaningOf(key, line, voters)}`,
  );
  const strays = voters.filter(({ follows }) => key !== 'limits' && !follows[key]);
  const notes = [
    ...(isDisputed ? [`Your code does not all follow the contract's ${key}:`, ...options] : []),
    ...strays.map(
      ({ name }) =>
        `${name} follows no ${key} that a contract can name. \`edit-parity check\` says what it does.`,
    ),
  ];
  return { choice: { [key]: chosen[key] }, isDisputed, notes };
}

/** Code without limits can be excused from them, so those that one target has are kept. */
function preferred(
  key: keyof Choices,
  seen: Partial<Choices>[],
  shipped: Choices,
): Partial<Choices> | undefined {
  return (
    seen.find((choices) => lineOf(key, choices) === lineOf(key, shipped)) ??
    seen.find((choices) => lineOf(key, choices) !== UNLIMITED) ??
    seen[0]
  );
}

function meaningOf(key: keyof Choices, line: string, voters: Follower[]): string {
  const keeping = voters.filter(({ follows }) => lineOf(key, follows) === line).map(({ name }) => name);
  const changing = voters.map(({ name }) => name).filter((name) => !keeping.includes(name));
  const waiver = key === 'limits' && line !== UNLIMITED ? ', or have `limits: false` in the settings' : '';
  const effects = [
    keeping.length > 0 ? `${listed(keeping)} ${keeping.length > 1 ? 'follow' : 'follows'} it` : [],
    changing.length > 0 ? `${listed(changing)} must change${waiver}` : [],
  ];
  return `\`${line}\`, where ${MEANINGS[line] ?? 'more is refused with an error'}. ${effects.flat().join('; ')}.`;
}

function lineOf(key: keyof Choices, choices: Partial<Choices>): string {
  return choices[key] ? choiceLine(key, choices as Choices) : '';
}
