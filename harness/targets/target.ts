import type { Readable, Writable } from 'node:stream';
import type { Location } from '../result/problem.ts';
import type { TargetSummary } from '../result/result.ts';

/** Something that answers cases, built and ready to start. */
export interface Target extends TargetSummary {
  /** Starts a fresh process that speaks the protocol. */
  start(): Connection;
  /** Starts the probe of the target's runtime. Without one, no mismatch is drift. */
  probe?(): Promise<Connection>;
  /** An unoptimised target is too slow for the generated suites. */
  fixturesOnly?: boolean;
  /** Where in the user's files a process that stopped says it did. */
  locate?(log: string): Location | undefined;
}

export interface Connection {
  /** Writing to a process that has ended is harmless. */
  requests: Writable;
  answers: Readable;
  /** Resolves once the process and its children are gone. It never rejects. */
  ended: Promise<Ending>;
  /** Ends the process and its children at once. */
  kill(): void;
}

export interface Ending {
  /** `lost` means that the connection to a remote host broke, which says nothing about the code. */
  how: 'exited' | 'signalled' | 'out-of-memory' | 'lost';
  /** In words: `exit status 0`, `SIGILL`. */
  status: string;
  /** The last few kilobytes that the process printed outside the protocol. */
  log: string;
}
