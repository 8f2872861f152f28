import type { z } from 'zod';
import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Fields } from './fixture-fields.ts';

/** How people write an operation's cases in YAML. The keys that all fixtures have, and `error`, are read for it. */
export interface FixtureForm<Input, Result, Written = Record<string, unknown>, Shape = z.ZodRawShape> {
  /** The schema of each key. Import only types from zod here: loading it would slow the start of every adapter. */
  keys(fields: Fields): Shape;
  /** The key that holds the answer when there is no `error`. */
  answerKey: string;
  /** Whether a fixture also runs with its two texts swapped. */
  isSymmetric?: boolean;
  input(written: Written): Input;
  answer(written: Written, contract: Contract): Result;
  /** The inverse of `input`. */
  writeInput(input: Input): object;
  /** The inverse of `answer`. */
  writeAnswer(answer: Result): object;
}

/** Infers the type of what is written from the schemas of its keys. */
export function fixtureForm<Input, Result, Shape extends z.ZodRawShape>(
  form: FixtureForm<Input, Result, z.output<z.ZodObject<Shape>>, Shape>,
): FixtureForm<Input, Result> {
  return form as FixtureForm<Input, Result>;
}
