import type { Literals } from '../cases/literals.ts';
import type { Call } from '../operations/call.ts';
import type { Connection } from '../places/connection.ts';
import type { Location } from '../problem.ts';
import type { Language } from './language.ts';

/** A team's code, and what to call in it. */
export interface Code {
  /** As the flag or the key gave them: paths from the working folder, a module or a command. */
  sources: string[];
  calls: Call[];
  /** The SSH destination on which to build and run it. */
  host?: string;
}

/** Code that is built and ready to answer cases. */
export interface Program {
  /** The files that are checked, or the command. */
  files: string[];
  /** The compiler or runtime, and the OS that it runs on. */
  runtime: string;
  /** By operation: the expression that is evaluated, and where the team's function is declared. */
  calls?: Record<string, { expression: string; location?: Location }>;
  /** Sentences for the record, such as what was left out of the build. */
  notes?: string[];
  literals?: Literals;
  /** From the operation of a call to the program's own name for it. */
  aliases?: Record<string, string>;
  /** Starts a fresh process that speaks the protocol. */
  start(): Connection;
  /** Starts a build that says why and where it crashes. No verdict rests on it. */
  startDebug?(): Promise<Connection>;
  /** Starts the probe of the runtime. Without one, no mismatch is drift. */
  probe?(): Promise<Connection>;
  /** Where in the team's files a process that stopped says it did. */
  locate?(log: string): Location | undefined;
  /** Called once, after every process has ended, to say what they ran and to clear up. It never rejects. */
  coverage?(): Promise<Coverage>;
}

/** The first line of each branch that no case ran, or else why that could not be measured. */
export type Coverage = { unreached: Required<Location>[] } | { unmeasured: string };

/** How a target's answers are read, and what it is excused. */
interface Named {
  /** Unique in a run. */
  name: string;
  /** From its own names for errors to the contract's. */
  errors: Record<string, string>;
  /** False when it is not held to the contract's limits. */
  limits: boolean;
  allowDrift: boolean;
}

/** A target as the settings or the flags give it. */
export interface TargetSettings extends Named, Omit<Code, 'calls'> {
  language: Language;
  /** The call that is held to the contract. */
  distance?: Call;
  /** Those that are held to other targets. */
  compared?: Call[];
}

export interface Target extends Named, Program {
  language: Language['key'];
  /** Why a comparison with it may not hold where it ships. */
  caveat?: string;
  /** The operations that it must serve. */
  required: string[];
}
