import type { Contract } from '../../ts-ref/reference/contract.ts';
import type { Unicode } from '../../ts-ref/reference/unicode.ts';
import type { Case } from '../operations/operation.ts';
import type { Location } from '../problem.ts';

/** All that decides an answer. */
export interface Terms {
  contract: Contract;
  unicode: Unicode;
}

/** A spec folder, read and validated. */
export interface Spec extends Terms {
  directory: string;
  fixtures: Fixture[];
}

export interface Fixture extends Case {
  name: string;
  rule?: string;
  /** The mistake that it is there to catch. */
  catches?: string;
  /** Whether this is the fixture before it, the other way round. */
  isSwapped?: boolean;
  /** The written answer, in its wire form. */
  expected: string;
  /** Absent when the fixture is derived from the contract. */
  location?: Location;
}

/** A file that `edit-parity spec` writes. */
export interface GeneratedFile {
  /** Absolute. */
  path: string;
  content: string;
}
