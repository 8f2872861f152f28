import { readFileSync } from 'node:fs';
import { Transform } from 'node:stream';
import { join } from 'shlex';
import { CannotCheck } from '../problem.ts';
import { GUARD_FILE, Guard, KILLED } from './guard.ts';
import { here } from './local.ts';
import { type Place, USE_STANDARD_STREAMS } from './place.ts';

// Several sessions run at once and none has a terminal, so ssh cannot ask questions.
const SSH_OPTIONS = ['BatchMode=yes', 'RemoteCommand=none', 'ServerAliveInterval=10', 'ConnectTimeout=30'];

const SILENCE_MILLISECONDS = 5000;
const LOST = { how: 'lost', status: 'the connection was lost' } as const;

/** A machine that the system's `ssh` reaches, under the user's own settings and host-key checks. */
export function remote(host: string): Place {
  if (host === '' || host.startsWith('-')) {
    throw new CannotCheck(`--host takes an SSH destination such as user@mac, not "${host}".`);
  }
  const guardSource = readFileSync(GUARD_FILE, 'utf8');
  return {
    host,
    start(job) {
      const guard = new Guard(job, 1);
      const command = forAnyShell(
        `echo ${guard.token}; exec ${join(['/bin/sh', '-c', guardSource, 'guard', ...guard.arguments])}`,
      );
      const ssh = ['ssh', '-T', ...SSH_OPTIONS.flatMap((option) => ['-o', option]), '--', host, command];
      let onHeartbeat = () => {};
      let wasKilled = false;
      const session = here.start({
        script: `${USE_STANDARD_STREAMS}; exec ${join(ssh)}`,
        onLog: (piece) => guard.read(piece) && onHeartbeat(),
      });
      return {
        requests: session.requests,
        answers: session.answers.pipe(after(`${guard.token}\n`)),
        ended: session.ended.then(() => guard.ending(wasKilled ? KILLED : LOST)),
        // A silent network looks just like code that hangs. One more heartbeat tells them apart.
        kill() {
          setTimeout(session.kill, SILENCE_MILLISECONDS).unref();
          onHeartbeat = () => {
            wasKilled = true;
            session.kill();
          };
        },
      };
    },
  };
}

/**
 * ssh hands its command to the login shell, and tcsh and fish each quote in their own way. All agree on
 * single quotes around one plain line, so the rest crosses as octal escapes.
 */
function forAnyShell(script: string): string {
  const octal = (byte: number) => `\\${byte.toString(8).padStart(3, '0')}`;
  const escaped = script.replace(/[^ -~]|['\\!%]/gu, (character) =>
    [...Buffer.from(character)].map(octal).join(''),
  );
  return `exec /bin/sh -c 'eval "$(printf "$1")"' sh '${escaped}'`;
}

/** Drops all up to the marker: a login shell's start-up files may print. */
function after(marker: string): Transform {
  let skipped: Buffer | undefined = Buffer.alloc(0);
  return new Transform({
    transform(chunk: Buffer, _, done) {
      if (!skipped) return done(null, chunk);
      const seen = Buffer.concat([skipped, chunk]);
      const position = seen.indexOf(marker);
      skipped = position < 0 ? seen.subarray(-marker.length) : undefined;
      done(null, position < 0 ? undefined : seen.subarray(position + marker.length));
    },
  });
}
