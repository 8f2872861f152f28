import type { Connection } from '../places/connection.ts';
import { CannotCheck, type Problem } from '../problem.ts';
import { type Answer, Thrown, Trouble } from './answer.ts';
import { answerOf, type Codec } from './codec.ts';
import { renamed } from './error-names.ts';
import { handshake } from './handshake.ts';
import { PATIENCE, Pace, type Patience } from './pace.ts';
import { Requests, requestsOf } from './requests.ts';
import { Session } from './session.ts';

/** Whatever speaks the protocol. */
export interface Server {
  name: string;
  start(): Connection | Promise<Connection>;
  /** From its own names for errors to the contract's. */
  errors?: Record<string, string>;
  /** From our names for operations to its own. */
  aliases?: Record<string, string>;
}

const LINGER_SECONDS = 2;

/**
 * The one way to ask a target. It blames a crash or a stall on one case, and starts the process afresh.
 * Nothing that a target does is thrown: once it has stopped, it gives fewer answers than it was asked for.
 */
export class Client {
  /** Trouble that no case could be blamed for. */
  readonly unblamed: Trouble[] = [];
  /** Why it could not be asked all that it was to be. */
  readonly problems: Problem[] = [];
  /** Its own code ended the process before the first case. */
  stoppedAtStart?: Trouble;
  readonly #server: Server;
  readonly #patience: Patience;
  readonly #pace: Pace;
  #session?: Session;
  #operations?: string[];
  #isClosed = false;
  #crashes = 0;
  #stalls = 0;

  constructor(server: Server, patience = PATIENCE) {
    this.#server = server;
    this.#patience = patience;
    this.#pace = new Pace(patience);
  }

  get hasStopped(): boolean {
    return this.#isClosed || this.hasGivenUp || this.problems.length > 0 || this.stoppedAtStart !== undefined;
  }

  /** True once the cap on restarts is reached. */
  get hasGivenUp(): boolean {
    return this.#crashes >= this.#patience.crashes || this.#stalls >= this.#patience.stalls;
  }

  /** Starts the process, so that `serves` can tell. */
  async greet(): Promise<void> {
    await this.#withSession(async () => []);
  }

  get hasGreeted(): boolean {
    return this.#operations !== undefined;
  }

  serves({ name }: Pick<Codec, 'name'>): boolean {
    return this.#operations?.includes(this.#server.aliases?.[name] ?? name) ?? false;
  }

  /** An answer for each case. */
  async ask(cases: readonly { operation: Codec; input: unknown }[]): Promise<Answer[]> {
    let answers: Answer[] = [];
    while (answers.length < cases.length && !this.hasStopped) {
      for (const requests of requestsOf(cases.slice(answers.length))) {
        const found = await this.askUntilTrouble(requests);
        answers = answers.concat(found);
        if (found.length < requests.inputs.length) break;
      }
    }
    return answers;
  }

  /**
   * The answers as far as the first case that is to blame for trouble, which is then the last.
   * A `postscript` goes with the batch, to save a round trip. Its answer follows if the batch went well.
   */
  async askUntilTrouble(requests: Requests, postscript?: Requests): Promise<Answer[]> {
    if (requests.inputs.length <= 1) return this.askSingly(requests);
    const deadline = this.#pace.deadline(requests);
    const answers = await this.#exchange(postscript ? [requests, postscript] : [requests]);
    const trouble = answers.at(-1);
    if (!(trouble instanceof Trouble)) return answers;

    // The first answer is not timed, since a fresh process may have to warm up.
    const [first, rest] = [requests.inputs.slice(0, 1), requests.inputs.slice(1)];
    const replayed = await this.askSingly(new Requests(requests.operation, first));
    if (replayed[0] instanceof Trouble) return replayed;
    const before = this.#pace.seconds;
    replayed.push(...(await this.askSingly(new Requests(requests.operation, rest))));
    const wasJustSlow = trouble.kind === 'hang' && this.#pace.seconds - before > deadline / 4;
    const isUnproven = trouble.kind === 'hang' && this.hasStopped;
    if (!(replayed.at(-1) instanceof Trouble || wasJustSlow || isUnproven)) {
      this.unblamed.push(trouble);
      this.#count(trouble);
    }
    return replayed;
  }

  /** The same with a flush after each case, which saves a restart where trouble is likely. */
  async askSingly({ operation, inputs }: Requests): Promise<Answer[]> {
    const answers = await this.#exchange(inputs.map((input) => new Requests(operation, [input])));
    const last = answers.at(-1);
    if (last instanceof Trouble) this.#count(last);
    return answers;
  }

  /** Lets the process end by itself, and notes any trouble on the way out. The next question starts another. */
  async finish(): Promise<void> {
    const trouble = await this.#session?.finish(LINGER_SECONDS);
    this.#session = undefined;
    if (trouble && !this.#isClosed) this.unblamed.push(trouble);
  }

  /** Ends the process at once. The next question starts another. */
  async kill(): Promise<void> {
    await this.#session?.kill();
    this.#session = undefined;
  }

  /** Ends the process for good, even in the middle of a question. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.kill();
  }

  #exchange(batches: Requests[]): Promise<Answer[]> {
    const { name, errors = {}, aliases } = this.#server;
    return this.#withSession(async (session) => {
      const answers: Answer[] = [];
      for (const requests of batches) session.send(requests, aliases?.[requests.operation.name]);
      for (const requests of batches) {
        const start = performance.now();
        const reply = await session.receive(this.#pace.deadline(requests));
        if (reply instanceof Trouble) {
          this.#session = undefined;
          return this.#isClosed ? answers : [...answers, reply];
        }
        this.#pace.record(requests, (performance.now() - start) / 1000);
        for (const line of reply) {
          const answer = answerOf(requests.operation, line);
          answers.push(answer instanceof Thrown ? renamed(answer, errors) : answer);
        }
        if (this.#pace.seconds <= this.#patience.totalSeconds) continue;
        // The answers that came late are still answers.
        this.problems.push({
          message: `${name} is too slow to check: it had not finished after ${this.#patience.totalSeconds} s. Choose fewer cases with --suite.`,
        });
        await this.kill();
        break;
      }
      return answers;
    });
  }

  async #withSession(work: (session: Session) => Promise<Answer[]>): Promise<Answer[]> {
    try {
      const session = this.hasStopped ? undefined : (this.#session ?? (await this.#start()));
      if (session && !this.hasStopped) return await work(session);
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      this.problems.push(...error.problems);
    }
    await this.kill();
    return [];
  }

  async #start(): Promise<Session> {
    const session = new Session(await this.#server.start());
    this.#session = session;
    if (this.#isClosed) return session;
    const greeting = await handshake(this.#server.name, session, this.#patience.startSeconds);
    if (!(greeting instanceof Trouble)) this.#operations = greeting;
    else if (this.#isClosed) return session;
    else if (!this.hasGreeted) this.stoppedAtStart = greeting;
    else
      throw new CannotCheck(
        `${this.#server.name} could not be started again: it ${greeting.summary}. ${greeting.log}`.trim(),
      );
    return session;
  }

  #count({ kind }: Trouble): void {
    if (kind === 'hang' || kind === 'memory') this.#stalls++;
    else this.#crashes++;
  }
}

/** Gives `work` a client, and leaves no process behind. */
export async function withClient<Result>(
  server: Server,
  patience: Patience,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const client = new Client(server, patience);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}
