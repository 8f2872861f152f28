import { PassThrough } from 'node:stream';
import { execa, type ResultPromise } from 'execa';
import { onExit } from 'signal-exit';
import { GUARD_FILE, Guard, KILLED } from './guard.ts';
import type { Place } from './place.ts';

/** How long to wait for output after the guard has gone, should a daemon of the job's hold a pipe open. */
const DRAIN_MILLISECONDS = 2000;

/** This machine, in the current folder. */
export const here: Place = {
  start(job) {
    const guard = new Guard(job, 0);
    // Detached, the guard leads a process group of its own.
    const subprocess = execa('/bin/sh', [GUARD_FILE, ...guard.arguments], {
      detached: true,
      buffer: false,
      reject: false,
    });
    const answers = subprocess.stdout.pipe(new PassThrough(), { end: false });
    subprocess.stderr.setEncoding('utf8').on('data', (piece) => guard.read(piece));
    subprocess.stdin.on('error', () => {});
    const kill = () => void subprocess.kill();
    // The guard would notice by itself, but only at its next heartbeat.
    const forget = onExit(kill);

    const ended = drained(subprocess).then(() => {
      forget();
      subprocess.stdout.destroy();
      subprocess.stderr.destroy();
      answers.end();
      return guard.ending(KILLED);
    });
    return { requests: subprocess.stdin, answers, ended, kill };
  },
};

function drained(subprocess: ResultPromise): Promise<void> {
  let timer: NodeJS.Timeout;
  return new Promise<void>((resolve) => {
    // On a busy event loop, the timer may come before output that is already waiting.
    subprocess.once('exit', () => {
      timer = setTimeout(() => setImmediate(resolve), DRAIN_MILLISECONDS);
    });
    subprocess.then(() => resolve());
  }).then(() => clearTimeout(timer));
}
