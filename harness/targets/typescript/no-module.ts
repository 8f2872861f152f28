import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import type { Call } from '../../operations/call.ts';
import { CannotCheck } from '../../problem.ts';
import { filesUnder } from '../files.ts';
import { SCRIPT } from './build/compile.ts';
import { fits, MOST_PROPOSALS, proposeCall } from './proposals.ts';
import { declaredFunctions } from './source/functions.ts';
import { readSource } from './source/source.ts';

const NOT_SOURCE = /(^|\/)(dist|build|out)\/|\.(test|spec|min|d)\.\w+$/;
/** Saves parsing most of an app. */
const WORTH_PARSING = /leven|damerau|dist|\bmin\(/i;

/** Says that `--ts` names no module. In a folder, it proposes the functions that look like an edit distance. */
export function refuseReference(reference: string): CannotCheck {
  if (!statSync(reference, { throwIfNoEntry: false })?.isDirectory()) {
    return new CannotCheck(`--ts ${reference}: there is no such file, nor such a package installed here.`);
  }
  const call: Call = { operation: 'distance', shape: 'pair' };
  const proposals = filesUnder(reference)
    .filter((path) => SCRIPT.test(path) && !NOT_SOURCE.test(relative(reference, path)))
    .filter((path) => WORTH_PARSING.test(readFileSync(path, 'utf8')))
    .map((path) => readSource({ specifier: path, path }))
    .flatMap((source) =>
      declaredFunctions(source.tree)
        .filter((each) => each.looksLikeDistance && fits(each, call.shape))
        .map((each) => proposeCall(each, call, source)),
    );
  const message = `--ts ${reference}: this is a folder. Name the file that has the function.`;
  return new CannotCheck([{ message }, ...proposals.slice(0, MOST_PROPOSALS)]);
}
