import type { Connection } from './connection.ts';

/** Where a command runs. */
export interface Place {
  /** The SSH destination. Absent for this machine. */
  host?: string;
  start(job: Job): Connection;
}

export interface Job {
  /** POSIX sh. It reads descriptor 3 and writes 4; what it prints is the log. */
  script: string;
  /** The most memory that it and its children may hold. The default is no limit. */
  megabytes?: number;
  /** Lines to leave out of the log, so that its end holds what matters. A global, multiline pattern. */
  noise?: RegExp;
  /** Told of each piece of the log as it comes. */
  onLog?: (text: string) => void;
}

/** Starts a script that uses its standard input and output instead. */
export const USE_STANDARD_STREAMS = 'exec <&3 >&4 3<&- 4>&-';
