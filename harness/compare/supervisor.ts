import type { Connection } from '../places/connection.ts';
import { CannotCheck } from '../problem.ts';
import type { Answer, Trouble } from './answer.ts';
import { handshake } from './handshake.ts';
import { Pace, type Patience } from './pace.ts';
import { Requests } from './requests.ts';
import type { Session } from './session.ts';

export interface Startable {
  name: string;
  start(): Connection | Promise<Connection>;
}

const LINGER_SECONDS = 2;

/** Gets answers from a program that may crash or stall, blaming one case and starting it afresh. */
export class Supervisor {
  /** Trouble that no case could be blamed for. */
  readonly unblamed: Trouble[] = [];
  readonly #program: Startable;
  readonly #patience: Patience;
  readonly #pace: Pace;
  #live?: ReturnType<typeof handshake>;
  #crashes = 0;
  #stalls = 0;

  constructor(program: Startable, patience: Patience) {
    this.#program = program;
    this.#patience = patience;
    this.#pace = new Pace(patience);
  }

  /** True once the cap on restarts is reached. From then on nothing is answered. */
  get hasGivenUp(): boolean {
    return this.#crashes >= this.#patience.crashes || this.#stalls >= this.#patience.stalls;
  }

  async operations(): Promise<string[]> {
    return (await this.#open()).operations;
  }

  /** One answer for each request, or fewer on giving up. */
  async ask(requests: Requests): Promise<Answer[]> {
    if (this.hasGivenUp || requests.count === 0) return [];
    if (requests.count === 1) return this.askUntilTrouble(requests.lines);
    const { session } = await this.#open();
    session.send(requests);
    const deadline = this.#pace.deadline(requests);
    const reply = await this.#receive(session, requests);
    if (Array.isArray(reply)) return reply;

    const answers: Answer[] = [];
    const start = performance.now();
    while (answers.length < requests.count && !this.hasGivenUp) {
      answers.push(...(await this.askUntilTrouble(requests.lines.slice(answers.length))));
    }
    const wasJustSlow = reply.kind === 'hang' && (performance.now() - start) / 1000 > deadline / 4;
    if (answers.every((answer) => typeof answer === 'string') && !wasJustSlow) {
      this.unblamed.push(reply);
      this.#count(reply);
    }
    return answers;
  }

  /** Flushes after each case, so that trouble falls on the one to blame, which is then the last answer. */
  async askUntilTrouble(lines: readonly string[]): Promise<Answer[]> {
    if (this.hasGivenUp) return [];
    const { session } = await this.#open();
    const singles = lines.map((line) => new Requests([line]));
    for (const single of singles) session.send(single);
    const answers: Answer[] = [];
    for (const single of singles) {
      const reply = await this.#receive(session, single);
      if (!Array.isArray(reply)) {
        this.#count(reply);
        return [...answers, reply];
      }
      answers.push(reply[0]);
    }
    return answers;
  }

  /** Lets the process end by itself, and notes any trouble on the way out. */
  async finish(): Promise<void> {
    const trouble = await (await this.#release())?.finish(LINGER_SECONDS);
    if (trouble) this.unblamed.push(trouble);
  }

  /** Ends the process. The next question starts a fresh one. */
  async kill(): Promise<void> {
    await (await this.#release())?.kill();
  }

  #open() {
    const { name, start } = this.#program;
    this.#live ??= (async () =>
      handshake(name, await start.call(this.#program), this.#patience.startSeconds))();
    return this.#live;
  }

  async #release(): Promise<Session | undefined> {
    const live = this.#live;
    this.#live = undefined;
    return (await live?.catch(() => undefined))?.session;
  }

  async #receive(session: Session, requests: Requests): Promise<string[] | Trouble> {
    const start = performance.now();
    const reply = await session.receive(this.#pace.deadline(requests));
    if (Array.isArray(reply)) this.#pace.record(requests, (performance.now() - start) / 1000);
    else this.#live = undefined;
    if (!this.#pace.isOverdue) return reply;
    throw new CannotCheck(
      `${this.#program.name} is too slow to check: it had not finished after ${this.#patience.totalSeconds} s. Choose fewer cases with --suite.`,
    );
  }

  #count({ kind }: Trouble): void {
    if (kind === 'hang' || kind === 'memory') this.#stalls++;
    else this.#crashes++;
  }
}
