import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { CannotCheck, type Problem } from '../problem.ts';
import { shownPath } from '../shown-path.ts';
import { writeText } from '../spec/write-text.ts';
import { readYaml } from '../yaml/read.ts';
import { validate } from '../yaml/validate.ts';
import { list, mapping, scalar, whole } from '../yaml/values.ts';
import type { Tried } from './tried.ts';

/** The known differences of one comparison. */
export interface Accepted {
  tried: Tried;
  /** By target, then by cause. */
  targets: Record<string, Record<string, Known>>;
}

export interface Known {
  /** The team's own, which accepting again keeps. */
  note?: string;
  examples: string[];
  fingerprints: string[];
}

const VERSION = 1;
const HEADER = `# Differences that the gate lets pass, by comparison, target and cause. \`edit-parity check --accept\` writes
# this and accepted.lock, which has a fingerprint of each. Delete a cause to have it fail again.
`;

const named = <Item extends z.ZodType>(item: Item) => z.record(z.string(), item, 'must be a mapping');
const listSchema = mapping({
  version: z.literal(String(VERSION), `must be ${VERSION} for this release of edit-parity`),
  accepted: named(
    named(
      named(mapping({ cases: whole(), examples: list(scalar()), note: scalar().optional() })).nullable(),
    ).nullable(),
  ).nullable(),
});
const words = z.string().transform((text) => text.split(' ').filter(Boolean));
const wordSet = words.transform((all) => new Set(all));
const triedSchema = z.object({
  texts: wordSet,
  variations: wordSet,
  samples: wordSet,
  stride: z.int().positive(),
  queries: z.int().optional(),
});
const lockSchema = z.object({
  version: z.literal(VERSION),
  comparisons: named(z.object({ tried: triedSchema, targets: named(named(words)) })),
});

const pathsIn = (folder: string) => ['accepted.yaml', 'accepted.lock'].map((name) => join(folder, name));

export const acceptedFile = (folder: string) => shownPath(pathsIn(folder)[0]);

export const hasDifferences = (byTarget: Record<string, object | null>) =>
  Object.values(byTarget).some((causes) => Object.keys(causes ?? {}).length > 0);

/** Their names, for which the lock need not be read. */
export function comparisonsWithDifferences(folder: string): string[] {
  const [listPath] = pathsIn(folder);
  const listed = existsSync(listPath) ? readList(listPath) : {};
  return Object.keys(listed).filter((name) => hasDifferences(listed[name] ?? {}));
}

/** By comparison. A difference is known only if both files have it. */
export function readAccepted(folder: string): Map<string, Accepted> {
  const [listPath, lockPath] = pathsIn(folder);
  if (!existsSync(listPath)) return new Map();
  const listed = readList(listPath);
  const all = mapValues(readLock(lockPath), (locked, name) => ({
    ...locked,
    targets: mapValues(listed[name] ?? {}, (causes, target) =>
      mapValues(causes ?? {}, ({ examples, note }, cause) => ({
        examples,
        note,
        fingerprints: locked.targets[target]?.[cause] ?? [],
      })),
    ),
  }));
  return new Map(Object.entries(all));
}

export function writeAccepted(folder: string, byName: Map<string, Accepted>): void {
  const all = Object.fromEntries(byName);
  const joined = (digests: Iterable<string>) => [...digests].sort().join(' ');
  const [listPath, lockPath] = pathsIn(folder);
  const each = <Result>({ targets }: Accepted, show: (known: Known) => Result) =>
    mapValues(targets, (causes) => mapValues(causes, show));
  const accepted = mapValues(all, (one) =>
    each(one, ({ fingerprints, examples, note }) => ({ note, cases: fingerprints.length, examples })),
  );
  const comparisons = mapValues(all, (one) => ({
    tried: {
      ...one.tried,
      texts: joined(one.tried.texts),
      variations: joined(one.tried.variations),
      samples: joined(one.tried.samples),
    },
    targets: each(one, ({ fingerprints }) => joined(fingerprints)),
  }));
  writeText(lockPath, `${JSON.stringify({ version: VERSION, comparisons }, undefined, 2)}\n`);
  writeText(listPath, HEADER + stringify({ version: VERSION, accepted }, { lineWidth: 0 }));
}

function readList(path: string) {
  const problems: Problem[] = [];
  const [document] = readYaml(path, problems);
  const written = document && validate(listSchema, document, problems);
  if (problems.length > 0) throw new CannotCheck(problems);
  return written?.accepted ?? {};
}

function readLock(path: string) {
  try {
    return lockSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).comparisons;
  } catch {
    const message =
      'it is missing or damaged; restore it from version control, or delete accepted.yaml and accept again';
    throw new CannotCheck([{ message, location: { file: shownPath(path) } }]);
  }
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
