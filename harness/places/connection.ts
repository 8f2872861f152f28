import type { Readable, Writable } from 'node:stream';

/** A running process. */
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
  /** Its exit status, if it exited. */
  code?: number;
  /** In words: `exit status 0`, `SIGILL`. */
  status: string;
  /** The last few kilobytes that the process printed outside the protocol. */
  log: string;
}
