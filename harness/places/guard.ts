import { randomUUID } from 'node:crypto';
import { packagePath } from '../package-root.ts';
import type { Ending } from './connection.ts';
import type { Job } from './place.ts';

export const GUARD_FILE = packagePath('harness', 'places', 'guard.sh');

const LOG_LENGTH = 8192;

/** Our side of one run of guard.sh: its arguments, and the reading of its stderr. */
export class Guard {
  readonly token = randomUUID();
  readonly arguments: string[];
  readonly #job: Job;
  readonly #heartbeat: string;
  readonly #lastLine = new RegExp(`${this.token} (\\w+) ?(.*)\n`);
  #log = '';
  #outcome?: Omit<Ending, 'log'>;

  /** `heartbeat` is a control character's code, below 8. A guard inside another needs its own. */
  constructor(job: Job, heartbeat: number) {
    this.#job = job;
    this.#heartbeat = String.fromCharCode(heartbeat);
    this.arguments = [this.token, `\\00${heartbeat}`, String((job.megabytes ?? 0) * 1024), job.script];
  }

  /** Takes the next piece of stderr, and tells whether it held a heartbeat. */
  read(piece: string): boolean {
    const text = piece.replaceAll(this.#heartbeat, '');
    this.#log = (this.#log + text)
      .replace(this.#lastLine, (_, word, value) => {
        this.#outcome ??= this.#outcomeOf(word, value);
        return '';
      })
      .replace(this.#job.noise ?? '', '')
      .slice(-LOG_LENGTH);
    this.#job.onLog?.(text.replace(this.#lastLine, ''));
    return text.length < piece.length;
  }

  /** `otherwise` stands if the guard never said how the job ended. */
  ending(otherwise: Omit<Ending, 'log'>): Ending {
    return { ...(this.#outcome ?? otherwise), log: this.#log };
  }

  #outcomeOf(word: string, value: string): Omit<Ending, 'log'> {
    if (word === 'exit') return { how: 'exited', code: Number(value), status: `exit status ${value}` };
    if (word === 'signal') return { how: 'signalled', status: `SIG${value}` };
    return { how: 'out-of-memory', status: `over ${this.#job.megabytes} MB of memory` };
  }
}

export const KILLED = { how: 'signalled', status: 'SIGKILL' } as const;
