import type { AccentRule, Contract } from '../../../ts-ref/reference/contract.ts';
import { type Ranges, scalarsOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { rangesOf } from '../../contract/ranges.ts';
import { isInForce, RULE_NAMES, RULES } from '../../contract/rules.ts';
import { hex } from '../../text/hex.ts';
import { asciiLiteral } from '../../text/quote.ts';
import type { Fixture, Spec } from '../spec.ts';

/** CONTRACT.md: each rule, with the fixtures that cover it. */
export function contractPage({ contract, fixtures, leftOut }: Spec, notice: string): string {
  const rules = RULE_NAMES.filter((rule) => isInForce(rule, contract));

  function coverage(rule?: string): string | undefined {
    const covering = fixtures.filter(
      (fixture) => rules.find((name) => name === fixture.rule) === rule && !fixture.isSwapped,
    );
    const rows = covering.map((fixture) => fixtureRow(fixture, contract.unicode));
    return rows.length > 0 ? table(['Fixture', 'Catches'], rows) : undefined;
  }

  const accents = table(['Bases', 'Except', 'Marks removed'], contract.preprocessing.accents.map(accentRow));
  const ruleless = coverage(undefined);
  const others = leftOut.map(({ name, when }) => [plainText(name, contract.unicode), when]);
  const blocks = [
    `<!-- ${notice} -->`,
    `# The contract, version ${contract.version}`,
    'Fixtures marked † are derived from the values in the contract. Those of a distance run both ways round.',
    ...rules.flatMap((rule) => [
      `## ${rule}`,
      RULES[rule](contract),
      ...(rule === 'preprocess-accents' ? [accents] : []),
      ...(rule === 'preprocess-variants' ? [replacementsTable(contract)] : []),
      coverage(rule) ?? 'No fixture covers this rule.',
    ]),
    ...(ruleless ? ['## Fixtures that name no rule of this contract', ruleless] : []),
    ...(others.length > 0 ? ['## Fixtures left out', table(['Fixture', 'Is for'], others)] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function fixtureRow({ name, catches = '', location }: Fixture, unicode: Unicode): string[] {
  return [plainText(name, unicode) + (location ? '' : ' †'), plainText(catches, unicode)];
}

function accentRow({ scripts, bases, except, marks }: AccentRule): string[] {
  return [[...scripts, ...ranges(bases)], ranges(except), ranges(marks)].map((items) => items.join(', '));
}

/** A row for each result. */
function replacementsTable({ preprocessing: { replacements } }: Contract): string {
  const sources = new Map<string, number[]>();
  for (const [from, to] of Object.entries(replacements)) {
    const result = to.map((scalar) => hex(scalar, 4)).join(' ') || 'nothing';
    sources.set(result, [...(sources.get(result) ?? []), Number(from)]);
  }
  const rows = [...sources].map(([result, scalars]) => [ranges(rangesOf(scalars)).join(', '), result]);
  return table(['Each of', 'Becomes'], rows);
}

function ranges(list: Ranges): string[] {
  return list.map((range) => [...new Set(range)].map((scalar) => hex(scalar, 4)).join('..'));
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The contract's Unicode says what is invisible: the runtime's would make the page differ between machines. */
function plainText(text: string, { breakClass }: Unicode): string {
  const visible = scalarsOf(text.trim()).map((scalar) => {
    const character = String.fromCodePoint(scalar);
    return ['Control', 'CR', 'LF'].includes(breakClass(scalar))
      ? asciiLiteral(character).slice(1, -1)
      : character;
  });
  return visible.join('').replace(/[\\`*_~[\]<>&|$@:#!]|(?<=www)\./gi, '\\$&');
}
