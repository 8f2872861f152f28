// Speaks the protocol correctly, for ASCII, until it meets the text that its second argument names.
import { existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { distance } from 'fastest-levenshtein';

const [fault, trigger, marker] = process.argv.slice(2);
const pause = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
const isFirstTime = () => !existsSync(marker) && !writeFileSync(marker, '');
const write = (text) => process.stdout.write(text);
process.stdout._handle.setBlocking(true);

const faults = {
  trap() {
    console.error('Fatal error: out of range');
    process.kill(process.pid, 'SIGILL');
  },
  exit: () => process.exit(0),
  hang: () => pause(),
  slow: () => void pause(20),
  missing: () => '',
  extra: (answer) => answer + answer,
  flood() {
    for (;;) write('0\n'.repeat(10_000));
  },
  'endless-line'() {
    for (;;) write('0'.repeat(10_000));
  },
  hog() {
    for (const kept = []; ; pause(5)) kept.push(Buffer.alloc(30_000_000, 1));
  },
  'trap-once': () => void (isFirstTime() && faults.trap()),
  'hang-once': () => void (isFirstTime() && faults.hang()),
  'own-error': () => 'error Fuzzy.tooOdd\n',
  'wrong-flush': () => 'flush\t0\n',
};

let output = '';
write(`edit-parity\t1\tdistance${fault === 'branches' ? '\tbranches' : ''}\n`);
for await (const line of createInterface({ input: process.stdin })) {
  const [operation, a, b] = line.split('\t');
  if (operation === 'flush') {
    write(`${output}${line}\n`);
    output = '';
  } else if (operation === 'branches') {
    output += `${marker}\n`;
  } else {
    const answer = `${distance(a, b)}\n`;
    output += (a.includes(trigger) ? faults[fault]?.(answer) : undefined) ?? answer;
  }
}
if (fault === 'late-answer') write('0\n');
if (fault === 'late-exit') process.exitCode = 3;
