import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isSeq, parseAllDocuments } from 'yaml';
import { RULES } from '../contract/rules.ts';
import type { ContractCase } from '../operations/operation.ts';
import { requestLine } from '../protocol/codec.ts';
import { shownPath } from '../shown-path.ts';
import { bothWaysRound } from './fixtures/swap.ts';
import { answerLines, inputLines, yamlLines } from './fixtures/write.ts';
import { loadSpec } from './load.ts';
import type { Fixture, Spec } from './spec.ts';
import { writeText } from './write-text.ts';

const HEADER = `# yaml-language-server: $schema=../generated/fixtures.schema.json
# Failing cases that \`edit-parity check --save\` kept, with the contract's answers. Edit them freely.
cases:
`;

export type CaseToSave = ContractCase & { name: string; rule?: string; note?: string };

/** Appends the cases that the spec lacks to its fixtures, with the contract's answers. Returns the file. */
export function saveCases(spec: Spec, cases: CaseToSave[]): string {
  const path = join(spec.directory, 'fixtures', 'saved.yaml');
  // The files may have changed since the spec was loaded.
  const entries = newEntries(loadSpec(spec.directory), cases);
  if (entries.length > 0) {
    const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
    const { opening, indent } = continuationOf(source);
    const items = entries.flatMap((lines) =>
      lines.map((line, index) => `${indent}${index ? ' ' : '-'} ${line}\n`),
    );
    const text = (/[^\n]$/.test(source) ? '\n' : '') + opening + items.join('');
    writeText(path, source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, { append: true });
  }
  return shownPath(path);
}

function newEntries(spec: Spec, cases: CaseToSave[]): string[][] {
  const requests = new Set(spec.fixtures.map(requestLine));
  const names = new Set([...spec.fixtures, ...spec.leftOut].map(({ name }) => name));
  const entries = [];
  for (const { operation, input, rule, note, name: wanted } of cases) {
    if (requests.has(requestLine({ operation, input }))) continue;
    const name = claimName(wanted, names);
    const expected = operation.expected(input, spec.contract);
    const fixture: Fixture = { name, operation, input, expected, isTeams: true };
    for (const way of bothWaysRound(fixture)) requests.add(requestLine(way));
    const labels = { name, rule: rule && rule in RULES ? rule : undefined, note };
    entries.push([...yamlLines(labels), ...inputLines(fixture), ...answerLines(operation, expected)]);
  }
  return entries;
}

function claimName(wanted: string, names: Set<string>): string {
  const stem = wanted.replace(/\s+/g, ' ').trim() || 'saved';
  let name = stem;
  for (let number = 2; names.has(name); number++) name = `${stem}-${number}`;
  names.add(name);
  return name;
}

/** What is there is never rewritten: new items continue the last list, or else start a document of their own. */
function continuationOf(source: string): { opening: string; indent: string } {
  const document = parseAllDocuments(source, { schema: 'failsafe', uniqueKeys: false }).at(-1);
  if (!document) return { opening: source ? 'cases:\n' : HEADER, indent: '  ' };
  const { contents, directives } = document;
  const last = isMap(contents) && !contents.flow && !directives.docEnd ? contents.items.at(-1) : undefined;
  if (String(last?.key) !== 'cases' || !isSeq(last?.value) || last.value.flow) {
    return { opening: '---\ncases:\n', indent: '  ' };
  }
  const [start] = last.value.range;
  return { opening: '', indent: ' '.repeat(start - source.lastIndexOf('\n', start) - 1) };
}
