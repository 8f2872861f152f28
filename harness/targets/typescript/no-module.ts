import { readFileSync, statSync } from 'node:fs';
import { extname, relative } from 'node:path';
import type { Call } from '../../operations/call.ts';
import { CannotCheck } from '../../problem.ts';
import { filesUnder } from '../files.ts';
import { SCRIPT } from './build/compile.ts';
import type { Entry } from './build/entry.ts';
import { fits, proposeCall, refusal } from './proposals.ts';
import { declaredFunctions } from './source/functions.ts';
import { readSource } from './source/source.ts';

const NOT_SOURCE = /(^|\/)(dist|build|out)\/|\.(test|spec|min|d)\.\w+$/;
/** Saves parsing most of an app. */
const WORTH_PARSING = /leven|damerau|dist|\bmin\(/i;

/** Says that `--ts` names no module. In a folder, it proposes the functions that look like an edit distance. */
export function refuseReference(reference: string): CannotCheck {
  if (!statSync(reference, { throwIfNoEntry: false })?.isDirectory()) {
    return new CannotCheck(`There is no file ${reference}, and no such package is installed here.`);
  }
  const call: Call = { operation: 'distance', shape: 'pair' };
  const found = filesUnder(reference)
    .filter((path) => SCRIPT.test(path) && !NOT_SOURCE.test(relative(reference, path)))
    .filter((path) => WORTH_PARSING.test(readFileSync(path, 'utf8')))
    .map((path) => readSource({ specifier: path, path }))
    .flatMap((source) =>
      declaredFunctions(source.tree)
        .filter((each) => each.looksLikeDistance && fits(each, call.shape))
        .map((declared) => ({ declared, source })),
    );
  const proposals = found
    .toSorted((one, other) => Number(!one.declared.callee) - Number(!other.declared.callee))
    .map(({ declared, source }) => proposeCall(declared, call, source));
  const advice =
    proposals.length > 0
      ? 'These functions in it look like an edit distance:'
      : 'No function in it looks like an edit distance.';
  return refusal({ message: `${reference} is a folder, and one file is needed. ${advice}` }, proposals);
}

export function refuseOtherLanguage({ specifier, path }: Entry): void {
  if (SCRIPT.test(path) || extname(path) === '') return;
  throw new CannotCheck(
    `${specifier} is not JavaScript or TypeScript. If the function is in its script, move it to a module that it imports.`,
  );
}
