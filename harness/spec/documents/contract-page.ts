import type { AccentRule } from '../../../ts-ref/reference/contract.ts';
import { type Ranges, scalarsOf, type Unicode } from '../../../ts-ref/reference/unicode.ts';
import { RULE_NAMES, RULES } from '../../contract/rules.ts';
import { hex } from '../../text/hex.ts';
import { asciiLiteral } from '../../text/quote.ts';
import type { Fixture, Spec } from '../spec.ts';

/** CONTRACT.md: each rule, with the fixtures that cover it. */
export function contractPage({ contract, fixtures }: Spec, notice: string): string {
  function coverage(rule?: string): string | undefined {
    const covering = fixtures.filter((fixture) => fixture.rule === rule && !fixture.isSwapped);
    const rows = covering.map((fixture) => fixtureRow(fixture, contract.unicode));
    return rows.length > 0 ? table(['Fixture', 'Catches'], rows) : undefined;
  }

  const accents = table(['Bases', 'Except', 'Marks removed'], contract.preprocessing.accents.map(accentRow));
  const ruleless = coverage(undefined);
  const blocks = [
    `<!-- ${notice} -->`,
    `# The contract, version ${contract.version}`,
    'Fixtures marked † are derived from the values in the contract. Those of a distance run both ways round.',
    ...RULE_NAMES.flatMap((rule) => [
      `## ${rule}`,
      RULES[rule](contract),
      ...(rule === 'preprocess-accents' ? [accents] : []),
      coverage(rule) ?? 'No fixture covers this rule.',
    ]),
    ...(ruleless ? ['## Fixtures that name no rule', ruleless] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function fixtureRow({ name, catches = '', location }: Fixture, unicode: Unicode): string[] {
  return [plainText(name, unicode) + (location ? '' : ' †'), plainText(catches, unicode)];
}

function accentRow({ scripts, bases, except, marks }: AccentRule): string[] {
  const ranges = (list: Ranges) =>
    list.map((range) => [...new Set(range)].map((scalar) => hex(scalar, 4)).join('..'));
  return [[...scripts, ...ranges(bases)], ranges(except), ranges(marks)].map((items) => items.join(', '));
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
