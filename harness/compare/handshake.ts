import type { Connection } from '../places/connection.ts';
import { CannotCheck } from '../problem.ts';
import { PROTOCOL } from '../protocol/wire.ts';
import type { Trouble } from './answer.ts';
import { Session } from './session.ts';

/** The target's own code ended the process before the first case: a verdict on that code. */
export class StoppedAtStart extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(`It ${trouble.summary} before the first case.`);
    this.trouble = trouble;
  }
}

/** What the shell exits with when it cannot run a command. */
const NOT_RUNNABLE = /exit status 12[67]$/;

export async function handshake(
  name: string,
  connection: Connection,
  seconds: number,
): Promise<{ session: Session; operations: string[] }> {
  const session = new Session(connection);
  const greeting = await session.greeting(seconds);
  if (typeof greeting !== 'string') throw errorFor(name, greeting);
  const [protocol, version, ...operations] = greeting.split('\t');
  if (protocol === PROTOCOL.name && version === PROTOCOL.version) return { session, operations };
  await session.kill();
  const wanted = JSON.stringify(`${PROTOCOL.name}\t${PROTOCOL.version}\tdistance`);
  throw new CannotCheck(
    `${name} does not speak the protocol: expected a first line like ${wanted}, got ${JSON.stringify(greeting.slice(0, 200))}.`,
  );
}

function errorFor(name: string, trouble: Trouble): Error {
  const { kind, summary, log } = trouble;
  if (NOT_RUNNABLE.test(summary)) return new CannotCheck(`${name} could not be run. ${log}`.trim());
  if (kind !== 'hang') return new StoppedAtStart(trouble);
  return new CannotCheck(
    `${name} never got ready for the first case: it ${summary}. Its start-up code must end, and its greeting be flushed. ${log}`.trim(),
  );
}
