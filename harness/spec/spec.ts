import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { ContractCase } from '../operations/operation.ts';
import type { Location } from '../problem.ts';
import type { Thrown, Value } from '../protocol/answer.ts';

/** A spec folder, read and validated. */
export interface Spec {
  contract: Contract;
  directory: string;
  /** Whether a run's own choices stand in for some of the folder's, so that nothing generated from it applies. */
  isOverridden: boolean;
  /** Those that apply under the contract. */
  fixtures: Fixture[];
  leftOut: LeftOut[];
}

/** A written fixture that is for other contracts. */
export interface LeftOut {
  name: string;
  isTeams: boolean;
  /** In words: `metric osa`. */
  when: string;
  location: Location;
}

export interface Fixture extends ContractCase {
  name: string;
  rule?: string;
  /** The mistake that it is there to catch. */
  catches?: string;
  /** Whether this is the fixture before it, the other way round. */
  isSwapped?: boolean;
  /** Whether the team wrote it. One that is shipped, that `init` copied or that is derived is not theirs. */
  isTeams: boolean;
  /** The written answer. */
  expected: Value | Thrown;
  /** Absent when the fixture is derived from the contract. */
  location?: Location;
}

/** One that follows from the contract's values. */
export type DerivedFixture = Omit<Fixture, 'isTeams' | 'location'>;

/** A file that `edit-parity spec` writes. */
export interface GeneratedFile {
  /** Absolute. */
  path: string;
  content: string;
}
