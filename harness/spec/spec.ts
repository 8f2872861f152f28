import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { ContractCase } from '../operations/operation.ts';
import type { Location } from '../problem.ts';
import type { Thrown, Value } from '../protocol/answer.ts';

/** A spec folder, read and validated. */
export interface Spec {
  contract: Contract;
  directory: string;
  fixtures: Fixture[];
}

export interface Fixture extends ContractCase {
  name: string;
  rule?: string;
  /** The mistake that it is there to catch. */
  catches?: string;
  /** Whether this is the fixture before it, the other way round. */
  isSwapped?: boolean;
  /** The written answer. */
  expected: Value | Thrown;
  /** Absent when the fixture is derived from the contract. */
  location?: Location;
}

/** A file that `edit-parity spec` writes. */
export interface GeneratedFile {
  /** Absolute. */
  path: string;
  content: string;
}
