import type { ContractOperation } from '../operations/operation.ts';
import type { Fixture, Spec } from '../spec/spec.ts';
import type { BranchSamples } from './branches/samples.ts';
import type { Corpus } from './compared/corpus.ts';
import type { Literals } from './literals.ts';

export interface Suite {
  name: string;
  groups(source: Source): Group[];
}

/** All that cases are made from. */
export interface Source extends Spec {
  seed: number;
  runs: number;
  /** Of all the code under test. */
  literals: Literals;
  /** It fills as the run goes on. */
  samples: BranchSamples;
  corpus?: Corpus;
}

/** Cases of one operation, on one topic. */
export interface Group<Input = unknown> {
  topic: string;
  operation: ContractOperation<Input>;
  /** Called only if some target has the operation. */
  inputs(): Iterable<Input>;
  /** Long cases run after the cheap ones of every suite. */
  isLong?: boolean;
  /** Its cases are the first that a new process sees, so nothing has had time to grow or warm up. */
  needsFreshProcess?: boolean;
  /** Its cases are made from what earlier ones ran, so it waits until those are answered. */
  isBred?: boolean;
  /** Only for code that is not held to the limits. */
  isPastLimits?: boolean;
  /** The fixture behind each input, whose written answer is then the one expected. */
  fixtures?: Fixture[];
  law?: Law;
}

/** Holds between the distances of each `arity` pairs in a row. */
export interface Law {
  name: string;
  arity: number;
  holds(distances: number[]): boolean;
}

export function group<Input>(
  topic: string,
  operation: ContractOperation<Input>,
  inputs: () => Iterable<Input>,
): Group {
  return { topic, operation, inputs };
}

export function longGroup<Input>(
  topic: string,
  operation: ContractOperation<Input>,
  inputs: () => Iterable<Input>,
): Group {
  return { topic, operation, inputs, isLong: true };
}
