import type { z } from 'zod';
import type { Problem } from '../../result/problem.ts';
import { quote } from '../quote.ts';
import type { YamlDocument } from './read.ts';
import type { Path } from './tree.ts';

/** What `schema` makes of a document, or else nothing, with each fault added to `problems`. */
export function validate<T>(
  schema: z.ZodType<T>,
  document: YamlDocument,
  problems: Problem[],
): T | undefined {
  const result = schema.safeParse(document.value, { reportInput: true });
  for (const issue of result.error?.issues ?? []) {
    for (const { path, message } of faultsOf(issue, [])) {
      problems.push({ message, location: document.locate(path) });
    }
  }
  return result.data;
}

/** An issue's message says what was expected, as in "must be a list". This adds where, and what came. */
function faultsOf(issue: z.core.$ZodIssue, parent: Path): { path: Path; message: string }[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `unknown key ${quote(key)}; ${issue.message}`,
    }));
  }
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find((issues) => issues.every(isAboutContent));
    if (meant) return meant.flatMap((inner) => faultsOf(inner, path));
  }
  const subject = nameOf(path);
  if (issue.code === 'custom') return [{ path, message: `${subject} ${issue.message}` }];
  if (issue.input === undefined) return [{ path, message: `${subject} is missing` }];
  return [{ path, message: `${subject} ${issue.message}, but is ${describe(issue.input)}` }];
}

/** Whether a value had the right shape for one side of a union, and is wrong only inside. */
function isAboutContent({ code, path, input }: z.core.$ZodIssue): boolean {
  return path.length > 0 ? input !== undefined || code !== 'invalid_type' : code !== 'invalid_type';
}

function nameOf(path: Path): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '') || 'this';
}

function describe(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : quote(String(value));
}
