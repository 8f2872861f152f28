import { resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { annotations } from '../../../harness/reports/github/annotations.ts';
import { stepSummary } from '../../../harness/reports/github/summary.ts';
import { AWKWARD, drift, failing, failure, result, resultFullOf, UNSAFE } from './results.ts';

const heads = (commands: string[]) => commands.map((command) => command.split('::')[1]);
const render = (markdown: string) => new MarkdownIt({ html: true }).render(markdown);

test("a failure is annotated on its fixture's line, named from the root of the repository", () => {
  const [command] = annotations(failing(failure()), resolve('..'));
  const file = `${resolve().split('/').at(-1)}/spec/fixtures/text.yaml`;
  expect(heads([command])).toEqual([
    `error file=${file},line=12,title=Swift%3A wrong distance%2C 204 cases like it`,
  ]);
  expect(command).toContain('%0Acontract 0, Swift 2%0A');
});

test('a file outside the repository is not named', () => {
  const outside = failure({ count: 1, location: { file: '../elsewhere.swift', line: 1 } });
  expect(heads(annotations(failing(outside), '.'))).toEqual(['error title=Swift%3A wrong distance']);
});

test('drift is an error on the checked file, or a warning when waived', () => {
  const head = (isWaived: boolean) => heads(annotations(result({ drift: [drift({ isWaived })] }), '.'))[0];
  expect(head(false)).toMatch(/^error file=Sources\/Fuzzy.swift,title=Drift in Swift/);
  expect(head(true)).toMatch(/^warning /);
});

test('each annotation is one command, whatever its text', () => {
  const commands = annotations(resultFullOf(AWKWARD), '.');
  expect(commands).toHaveLength(4);
  for (const command of commands) {
    expect(command).toMatch(/^::error file=[^:,\n]+(,line=1)?,title=[^:,\n]+::.+$/);
    expect(command).not.toMatch(UNSAFE);
    expect(command).not.toContain('##[');
    expect(decodeURIComponent(command)).toContain('%0A');
  }
});

test("annotations and the summary keep within GitHub's limits", () => {
  const huge = failure({ details: Array(14).fill('构'.repeat(400)) });
  const outcome = failing(...Array(200).fill(huge));
  const messages = annotations(outcome, '.').map((command) => decodeURIComponent(command.split('::')[2]));
  expect(messages.map(({ length }) => length)).toEqual(Array(10).fill(4096));
  expect(Buffer.byteLength(stepSummary(outcome))).toBeLessThan(1024 * 1024);
  expect(stepSummary(outcome)).toMatch(/The HTML and JSON reports have \d+ more findings\./);
});

test('the summary has the verdict, suites by targets, and each failure', () => {
  const page = render(stepSummary(failing(failure())));
  expect(page).toContain('<h2>❌ edit-parity: fail</h2>');
  expect(page).toContain('<td>properties</td>\n<td>❌ 204 failed of 1,200</td>');
  expect(page).toContain('contract 0, Swift 2');
});

test('no text in the summary becomes markup', () => {
  const tags = (text: string) => render(stepSummary(resultFullOf(text))).match(/<\w+/g);
  expect(tags(AWKWARD)).toEqual(tags('plain'));
  expect(stepSummary(resultFullOf(AWKWARD))).not.toMatch(UNSAFE);
});
