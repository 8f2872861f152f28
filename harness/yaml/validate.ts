import type { z } from 'zod';
import type { Problem } from '../problem.ts';
import { quote } from '../text/quote.ts';
import type { YamlDocument } from './read.ts';
import { isMapping, type Path } from './tree.ts';

type Issue = z.core.$ZodIssue;

/** What `schema` makes of a document, or else nothing, with each fault added to `problems`. */
export function validate<T>(
  schema: z.ZodType<T>,
  document: YamlDocument,
  problems: Problem[],
  subject = 'the file',
): T | undefined {
  const result = schema.safeParse(document.value, { reportInput: true });
  for (const issue of result.error?.issues.flatMap(narrow) ?? []) {
    const report = (message: string, path: Path) =>
      problems.push({ message, location: document.locate(path) });
    if (issue.code !== 'unrecognized_keys')
      report(`${nameOf(issue.path) || subject} ${faultOf(issue)}`, issue.path);
    else
      for (const key of issue.keys)
        report(`unknown key ${quote(key)}; ${issue.message}`, [...issue.path, key]);
  }
  return result.data;
}

/** A schema's message is what was expected, then perhaps a semicolon and advice. What came goes between. */
function faultOf({ code, input, message }: Issue): string {
  if (code === 'custom' && typeof input !== 'string') return message;
  if (input === undefined) return 'is missing';
  return message.replace(/(?=;|$)/, () => `, but is ${describe(input)}`);
}

/** Of a union's faults, keeps those of the side that was meant, if the value's shape shows one. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.map((side) => side.flatMap(narrow)).find((side) => side.every(isAboutContent));
  return meant?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function isAboutContent(issue: Issue): boolean {
  if (issue.path.length > 0) return true;
  const knowsAKey =
    issue.code === 'unrecognized_keys' &&
    isMapping(issue.input) &&
    issue.keys.length < Object.keys(issue.input).length;
  return knowsAKey || issue.code === 'custom';
}

function nameOf(path: Path): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

function describe(value: unknown): string {
  if (value === null) return 'empty';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : quote(String(value));
}
