import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { here } from '../../../harness/places/local.ts';
import { run } from '../../../harness/places/run.ts';
import { startHarness, uniqueSleep, untilGone, untilRunning } from '../../scratch.ts';

/** As a compiler starts its jobs. */
const inOwnGroup = (command: string) => `perl -e 'setpgrp; exec @ARGV' ${command}`;

test('a job talks on descriptors 3 and 4, reads nothing on stdin, and prints to the log', async () => {
  const { requests, answers, ended } = here.start({ script: 'cat; echo out; echo err >&2; cat <&3 >&4' });
  requests.end('\uFEFFa\0b\n');
  expect(Buffer.concat(await answers.toArray()).toString()).toBe('\uFEFFa\0b\n');
  expect(await ended).toEqual({ how: 'exited', code: 0, status: 'exit status 0', log: 'out\nerr\n' });
});

test.each([
  ['exit 3', 'exited', 'exit status 3', 3],
  ['exit 255', 'exited', 'exit status 255', 255],
  [`exec sh -c 'kill -ILL $$'`, 'signalled', 'SIGILL'],
  [`exec sh -c 'kill -TRAP $$'`, 'signalled', 'SIGTRAP'],
])('`%s` ends as %s, %s', async (script, how, status, code) => {
  const { ended } = here.start({ script: `printf 'no newline'; ${script}` });
  expect(await ended).toEqual({ how, code, status, log: 'no newline' });
});

test('answers wait for a reader that comes after the job has ended', async () => {
  const { answers, ended } = here.start({ script: 'echo late >&4' });
  await ended;
  expect(await text(answers)).toBe('late\n');
});

test('a job that writes more than is read can still be killed', async () => {
  const { answers, ended, kill } = here.start({ script: 'yes >&4' });
  await expect.poll(() => answers.readableLength).toBeGreaterThan(0);
  kill();
  expect((await ended).status).toBe('SIGKILL');
});

test('writing to a job that has ended is harmless', async () => {
  const { requests, ended } = here.start({ script: 'exit 0' });
  requests.write('x'.repeat(1 << 22));
  expect((await ended).status).toBe('exit status 0');
  requests.end('more');
});

test('only the end of a long log is kept', async () => {
  const { log } = await here.start({ script: 'yes | head -c 50000000; echo last' }).ended;
  expect(log.length).toBeLessThanOrEqual(8192);
  expect(log.endsWith('y\ny\nlast\n')).toBe(true);
});

test('a job that takes too much memory is stopped, counting its children', async () => {
  const hog = `node -e 'globalThis.held = Buffer.alloc(3e8, 1); setInterval(() => {}, 1000)'; echo survived`;
  expect(await here.start({ script: hog, megabytes: 200 }).ended).toMatchObject({
    how: 'out-of-memory',
    status: 'over 200 MB of memory',
  });
});

test('a job under the memory limit outlives several checks', async () => {
  expect((await run(here, { script: 'sleep 1.5; echo fine', megabytes: 200 })).output).toBe('fine\n');
});

test('killing a job ends its children, those in other process groups too', async () => {
  const [plain, apart] = [uniqueSleep(), uniqueSleep()];
  const { kill, ended } = here.start({ script: `${plain} & ${inOwnGroup(apart)}; true` });
  await untilRunning(apart);
  kill();
  expect(await ended).toMatchObject({ how: 'signalled', status: 'SIGKILL' });
  await untilGone(plain);
  await untilGone(apart);
});

test('a job that is killed as it starts leaves nothing', async () => {
  const sleep = uniqueSleep();
  const jobs = Array.from({ length: 30 }, async (_, delay) => {
    const { kill, ended } = here.start({ script: `${sleep}; true` });
    setTimeout(kill, delay);
    return (await ended).status;
  });
  expect(new Set(await Promise.all(jobs))).toEqual(new Set(['SIGKILL']));
  await untilGone(sleep);
});

test('a job ends though a daemon of its own holds the pipes', async () => {
  const script = `perl -e 'if (fork) { sleep 1 } else { setpgrp; print "$$\\n"; close STDOUT; sleep 600 }'`;
  const { status, log } = await here.start({ script }).ended;
  process.kill(Number(log));
  expect(status).toBe('exit status 0');
});

test('a child that a job leaves behind ends with it', async () => {
  const sleep = uniqueSleep();
  expect((await here.start({ script: `${sleep} &` }).ended).status).toBe('exit status 0');
  await untilGone(sleep);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
  'nothing outlives a harness that gets %s',
  async (signal) => {
    const sleep = uniqueSleep();
    const harness = startHarness(`
    import { here } from './harness/places/local.ts';
    here.start({ script: ${JSON.stringify(`${inOwnGroup(sleep)}; true`)} });`);
    await untilRunning(sleep);
    harness.kill(signal);
    expect((await harness).signal).toBe(signal);
    await untilGone(sleep);
  },
);
