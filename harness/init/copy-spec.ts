import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { CHOICES, type Choices, choiceLine, withChoices } from '../contract/choices.ts';
import { holds } from '../contract/conditions.ts';
import { contractFile } from '../contract/load.ts';
import { isSame } from '../protocol/answer.ts';
import { fixtureFiles } from '../spec/fixtures/files.ts';
import { readFixtures } from '../spec/fixtures/read.ts';
import { writtenAnswer } from '../spec/fixtures/verify.ts';
import type { Spec } from '../spec/spec.ts';

/** The shipped contract with these choices, and the fixtures that hold under it, by their paths in a spec folder. */
export function specFiles(
  { directory, contract: shipped }: Spec,
  choices: Choices,
): [path: string, text: string][] {
  const contract = withChoices(shipped, choices);
  // Very small limits refuse a few that would otherwise apply.
  const kept = readFixtures(directory, [])
    .filter(({ when }) => holds(when, contract))
    .filter((fixture) =>
      isSame(fixture.operation.expected(fixture.input, contract), writtenAnswer(fixture, contract)),
    );
  const names = new Set(kept.map(({ name }) => name));
  const copy = (path: string, edit: (text: string) => string): [string, string] => [
    relative(directory, path),
    edit(readFileSync(path, 'utf8')),
  ];
  return [
    copy(contractFile(directory), (text) => withLines(text, choices, shipped)),
    ...fixtureFiles(directory, []).map((path) => copy(path, (text) => withCases(text, names))),
  ];
}

/** Edited as text, so that the comments and escapes stay. A key's value runs to the next line that is not indented. */
function withLines(contract: string, choices: Choices, shipped: Choices): string {
  return CHOICES.filter((key) => choiceLine(key, choices) !== choiceLine(key, shipped)).reduce(
    (text, key) => text.replace(new RegExp(`^${key}:.*(\\r?\\n .*)*`, 'm'), choiceLine(key, choices)),
    contract,
  );
}

function withCases(fixtures: string, names: Set<string>): string {
  const kept = fixtures.replace(/^ {2}- name: (\S+)\r?\n( {4}.*\r?\n)*(\r?\n)?/gm, (whole, name) =>
    names.has(name) ? whole : '',
  );
  return `${kept.trimEnd()}\n`;
}
