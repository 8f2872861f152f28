/** Run by another Node, or in another locale: says which, and answers the cases on standard input. */
import { json } from 'node:stream/consumers';
import { operationNamed } from '../../../harness/operations/index.ts';
import { libraryAnswer } from './answers.ts';

const cases = (await json(process.stdin)) as { name: string; input: unknown }[];
console.log(
  JSON.stringify({
    unicode: process.versions.unicode,
    locale: new Intl.Collator().resolvedOptions().locale,
    answers: cases.map(({ name, input }) => libraryAnswer({ operation: operationNamed(name), input })),
  }),
);
