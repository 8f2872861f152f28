// A program for `edit-parity check --command 'node examples/adapter.mjs'`. See docs/protocol.md.
import { createInterface } from 'node:readline';
import { characters } from './characters.mjs';

/** Put a call to your own code here. */
function distance(a, b) {
  if (Math.max(Buffer.byteLength(a), Buffer.byteLength(b)) > 16384) return 'error inputLimit';
  const [left, right] = [characters(a), characters(b)];
  if (Math.max(left.length, right.length) > 512) return 'error inputLimit';
  if (left.length * right.length > 65536) return 'error workLimit';
  let above = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (const character of left) {
    const row = [above[0] + 1];
    for (const [column, other] of right.entries()) {
      row.push(
        Math.min(above[column] + (character === other ? 0 : 1), above[column + 1] + 1, row[column] + 1),
      );
    }
    above = row;
  }
  return above.at(-1);
}

const decode = (field) =>
  field.replace(/%(.{4})/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16))).toWellFormed();

console.log('edit-parity\t1\tdistance');
let answers = '';
for await (const line of createInterface({ input: process.stdin })) {
  const [operation, a, b] = line.split('\t');
  if (operation === 'flush') {
    console.log(answers + line);
    answers = '';
  } else {
    answers += `${distance(decode(a), decode(b))}\n`;
  }
}
