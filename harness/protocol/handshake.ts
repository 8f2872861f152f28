import { CannotCheck } from '../problem.ts';
import { Trouble } from './answer.ts';
import type { Session } from './session.ts';
import { PROTOCOL } from './wire.ts';

/** What the shell exits with when it cannot run a command. */
const NOT_RUNNABLE = [126, 127];

/** The operations that a process names, or how its own code ended it before that. */
export async function handshake(
  name: string,
  session: Session,
  seconds: number,
): Promise<string[] | Trouble> {
  const greeting = await session.greeting(seconds);
  if (greeting instanceof Trouble) {
    const { kind, summary, log } = greeting;
    const { code = 0 } = await session.kill();
    if (NOT_RUNNABLE.includes(code)) {
      throw new CannotCheck(`${name} could not be run. ${log}`.trim());
    }
    if (kind !== 'hang') return greeting;
    throw new CannotCheck(
      `${name} never got ready for the first case: it ${summary}. Its start-up code must end, and its greeting be flushed. ${log}`.trim(),
    );
  }
  const [protocol, version, ...operations] = greeting.split('\t');
  if (protocol === PROTOCOL.name && version === PROTOCOL.version) return operations;
  const wanted = JSON.stringify(`${PROTOCOL.name}\t${PROTOCOL.version}\tdistance`);
  throw new CannotCheck(
    `${name} does not speak the protocol: expected a first line like ${wanted}, got ${JSON.stringify(greeting.slice(0, 200))}.`,
  );
}
