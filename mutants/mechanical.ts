/** Mutants of the shipped Swift that are made by rule: one operator, one constant or one statement each. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../harness/package-root.ts';
import type { Mutant } from './mutant.ts';

const LIBRARY = 'swift/Sources/EditDistance';

const PAIRS = [
  ['<', '<='],
  ['>', '>='],
  ['==', '!='],
  ['&&', '||'],
  ['+', '-'],
  ['&+', '&-'],
  ['+=', '-='],
  ['&+=', '&-='],
  ['<<', '>>'],
  ['&<<', '&>>'],
  ['&', '|'],
  ['&=', '|='],
  ['true', 'false'],
  ['min', 'max'],
];
const SWAPS = new Map([
  ...PAIRS.flatMap(([x, y]) => [
    [x, y],
    [y, x],
  ]),
  ...[
    ['*', '+'],
    ['&*', '&+'],
    ['/', '*'],
    ['%', '/'],
    ['^', '|'],
    ['..<', '...'],
    ['...', '..<'],
  ],
] as [string, string][]);

// swift-format puts spaces round binary operators, which tells them from generics and prefixes.
const TOKEN =
  /"[^"]*"|\/\/.*|(?<= )[-+*/%&|^<>=!]+(?= )|\.\.[.<]|\b(?:true|false|(?<!\.)m(?:in|ax)(?=\())|(?<![\w$]|\w\.)(?:0x[\dA-F_]+|\d[\d_]*)\b/g;
const WHOLE_STATEMENT =
  /^(?:(?:guard|if|for|while) .*\}|(?:try )?[a-z][\w.]*\(.*\)|[a-z(][^ ]*(?:, \S+)* [-+&|^<>]*= .*[^,{([]|continue|break)$/;

export function mechanicalMutants(): Mutant[] {
  const paths = readdirSync(packagePath(LIBRARY), { recursive: true, encoding: 'utf8' });
  const written = paths.filter((path) => path.endsWith('.swift') && !path.startsWith('Generated')).sort();
  return written.flatMap((path) =>
    mutantsOf(`${LIBRARY}/${path}`, readFileSync(packagePath(LIBRARY, path), 'utf8')),
  );
}

/** A mutant is named by its file and its changed line, so that names outlive edits elsewhere. */
export function mutantsOf(file: string, source: string): Mutant[] {
  const lines = source.split('\n');
  const uses = new Map<string, number>();
  return lines.flatMap((line, index) =>
    variantsOf(line).map((variant) => {
      const stem = `${basename(file, '.swift')}: ${variant.trim() || `without ${line.trim()}`}`;
      const use = (uses.get(stem) ?? 0) + 1;
      uses.set(stem, use);
      const name = use > 1 ? `${stem} (${use})` : stem;
      return { name, file, edits: [[source, lines.with(index, variant).join('\n')]], needsLength: true };
    }),
  );
}

function variantsOf(line: string): string[] {
  const variants = [...line.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const changed = /^\d/.test(token) ? String(BigInt(token.replaceAll('_', '')) + 1n) : SWAPS.get(token);
    return changed === undefined ? [] : line.slice(0, index) + changed + line.slice(index + token.length);
  });
  return WHOLE_STATEMENT.test(line.trim()) ? [...variants, ''] : variants;
}
