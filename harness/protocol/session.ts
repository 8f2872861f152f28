import { finished } from 'node:stream/promises';
import type { Connection, Ending } from '../places/connection.ts';
import { CannotCheck } from '../problem.ts';
import { Trouble } from './answer.ts';
import type { Requests } from './requests.ts';
import { startWatchdog } from './watchdog.ts';
import { encodeText } from './wire.ts';

const FLUSH = 'flush\t';
/** No honest answer is longer than this many times its request, with a margin for short ones. */
const OUTPUT = { perRequestByte: 40, margin: 1_000_000 };

/** The conversation with one process. After any trouble the process is gone. */
export class Session {
  readonly #connection: Connection;
  /** How many answers each batch in flight is owed, and how many for its candidates before those. */
  readonly #owed: { answers: number; before: number }[] = [];
  #candidates?: readonly string[];
  readonly #replies: { lines: string[]; flush: string }[] = [];
  #lines: string[] = [];
  #partialLine = '';
  #sent = 0;
  #received = 0;
  #unflushedSize = 0;
  #largestRequest = 0;
  #isFlooding = false;
  #hasEnded = false;
  #wake = () => {};

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.answers.setEncoding('utf8').on('data', (chunk: string) => this.#read(chunk));
    Promise.allSettled([connection.ended, finished(connection.answers)]).then(() => {
      this.#hasEnded = true;
      this.#wake();
    });
  }

  /** The first line that the process writes. */
  async greeting(seconds: number): Promise<string | Trouble> {
    await this.#until(() => this.#lines.length > 0, seconds);
    return this.#lines.shift() ?? this.#trouble(seconds);
  }

  /** Sends one batch, under another name for its operation if need be. */
  send({ operation, inputs, bytes, candidates }: Requests, alias = operation.name): void {
    const isNewList = candidates !== undefined && candidates !== this.#candidates;
    this.#candidates = candidates ?? this.#candidates;
    const list = isNewList ? `${['candidates', ...candidates.map(encodeText)].join('\t')}\n` : '';
    const named =
      alias === operation.name ? bytes : Buffer.from(String(bytes).replace(/(?<=^|\n)[^\t]+/g, () => alias));
    this.#owed.push({ answers: inputs.length, before: Number(isNewList) });
    this.#largestRequest = Math.max(this.#largestRequest, bytes.length + list.length * inputs.length);
    this.#connection.requests.write(
      Buffer.concat([Buffer.from(list), named, Buffer.from(`${FLUSH}${++this.#sent}\n`)]),
    );
  }

  /** The answers to the oldest batch in flight. */
  async receive(seconds: number): Promise<string[] | Trouble> {
    await this.#until(() => this.#replies.length > 0, seconds);
    const reply = this.#replies.shift();
    if (!reply) return this.#trouble(seconds);
    const [{ answers, before }] = this.#owed.splice(0, 1);
    const owed = answers + before;
    if (reply.flush !== `${FLUSH}${++this.#received}`)
      return this.#end('protocol', 'gave the wrong flush number');
    if (reply.lines.length === owed) return reply.lines.slice(before);
    return this.#end('protocol', `gave ${reply.lines.length} answers where the protocol asks for ${owed}`);
  }

  /** Ends the input. A process may then linger, but may not crash or go on answering. */
  async finish(seconds: number): Promise<Trouble | undefined> {
    this.#connection.requests.end();
    await this.#until(() => false, seconds);
    const endedByItself = this.#hasEnded;
    const { how, code, status, log } = await this.kill();
    if (this.#lines.length + this.#replies.length + this.#partialLine.length > 0) {
      return new Trouble('protocol', 'gave more answers than there were requests', log);
    }
    const isClean = !endedByItself || how === 'lost' || code === 0;
    return isClean ? undefined : new Trouble('crash', `ended with ${status} after its last answer`, log);
  }

  kill(): Promise<Ending> {
    this.#connection.kill();
    return this.#connection.ended;
  }

  #read(chunk: string): void {
    if (this.#isFlooding) return;
    this.#unflushedSize += chunk.length;
    const lines = chunk.split('\n');
    lines[0] = this.#partialLine + lines[0];
    this.#partialLine = lines.pop() as string;
    for (const line of lines) {
      if (line.startsWith(FLUSH)) {
        this.#replies.push({ lines: this.#lines, flush: line });
        this.#lines = [];
        this.#unflushedSize = 0;
      } else {
        this.#lines.push(line);
      }
    }
    const allowance = OUTPUT.margin + OUTPUT.perRequestByte * this.#largestRequest;
    this.#isFlooding = this.#unflushedSize > allowance || this.#replies.length > this.#owed.length;
    this.#wake();
  }

  async #until(isReady: () => boolean, seconds: number): Promise<void> {
    const isOver = () => isReady() || this.#hasEnded || this.#isFlooding;
    if (isOver()) return;
    let stopWatchdog = () => {};
    await new Promise<void>((resolve) => {
      stopWatchdog = startWatchdog(seconds, resolve);
      this.#wake = () => isOver() && resolve();
    });
    stopWatchdog();
  }

  async #trouble(seconds: number): Promise<Trouble> {
    if (this.#isFlooding) return this.#end('protocol', 'wrote output without end');
    if (!this.#hasEnded) return this.#end('hang', `gave no answer in ${Number(seconds.toPrecision(2))} s`);
    const { how, status, log } = unlessLost(await this.#connection.ended);
    if (how === 'out-of-memory') return new Trouble('memory', `was stopped: ${status}`, log);
    return new Trouble('crash', `ended with ${status}`, log);
  }

  async #end(kind: Trouble['kind'], summary: string): Promise<Trouble> {
    return new Trouble(kind, summary, unlessLost(await this.kill()).log);
  }
}

/** Whatever seemed to go wrong over a broken connection is no verdict on the code. */
function unlessLost(ending: Ending): Ending {
  if (ending.how !== 'lost') return ending;
  throw new CannotCheck(`The connection to the host was lost. ${ending.log}`.trim());
}
