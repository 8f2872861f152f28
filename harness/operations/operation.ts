import type * as library from '../../ts-ref/library/index.ts';
import type { Splitter } from '../../ts-ref/reference/distance.ts';
import type { RuleName } from '../contract/rules.ts';
import type { Terms } from '../spec/spec.ts';
import type { FixtureForm } from './fixture-form.ts';

/** All that the harness knows about one kind of question. Answers are in their wire form. */
export interface Operation<Input = unknown> {
  name: string;
  /** The fields of a request, joined by tabs. */
  encode(input: Input): string;
  decode(fields: string[]): Input;
  /** The reference's answer. */
  expected(input: Input, oracle: Oracle): string;
  /** The answer of a module with the TypeScript library's exports. It throws what that throws. */
  call(input: Input, module: typeof library): string;
  /** The texts of a case by their labels, which is how it is shown and shrunk. */
  texts(input: Input): Record<string, string>;
  withTexts(input: Input, texts: string[]): Input;
  /** The other arguments, in words. */
  options(input: Input): string[];
  /** The same case with fewer or plainer arguments. */
  simpler(input: Input): Input[];
  /** The rule that a failing case is most about. Without it, that is told from the texts. */
  rule?(input: Input, expected: string): RuleName;
  fixture: FixtureForm<Input>;
}

export interface Case<Input = unknown> {
  operation: Operation<Input>;
  input: Input;
}

/** What the reference is run with. Drift and likely causes are found by changing it. */
export interface Oracle extends Terms {
  split: Splitter;
}

export function requestLine({ operation, input }: Case): string {
  return `${operation.name}\t${operation.encode(input)}`;
}

/** The inverse of `requestLine`, for a request of this operation. */
export function inputOf<Input>(operation: Operation<Input>, request: string): Input {
  return operation.decode(request.split('\t').slice(1));
}

export function textsOf({ operation, input }: Case): string[] {
  return Object.values(operation.texts(input));
}
