import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { PROTOCOL } from '../../../protocol/wire.ts';

/** The program's side of docs/protocol.md, with requests on descriptor 3 and answers on 4. */
export function serve(operations: string[], answer: (operation: string, fields: string[]) => string): void {
  writeFileSync(4, `${[PROTOCOL.name, PROTOCOL.version, ...operations].join('\t')}\n`);
  let partial = '';
  let output = '';
  new Socket({ fd: 3, writable: false })
    .setEncoding('utf8')
    .on('data', (piece: string) => {
      const lines = piece.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop() as string;
      for (const line of lines) {
        const tab = line.indexOf('\t');
        const operation = line.slice(0, tab);
        if (operation === 'flush') {
          writeFileSync(4, `${output}${line}\n`);
          output = '';
        } else {
          output += `${answer(operation, fieldsAfter(tab, line))}\n`;
        }
      }
    })
    // A timer of the user's must not keep the process alive.
    .on('end', () => process.exit());
}

/** On short lines this is about twice as fast as `split`. */
function fieldsAfter(firstTab: number, line: string): string[] {
  const fields = [];
  let start = firstTab + 1;
  for (let tab = line.indexOf('\t', start); tab >= 0; tab = line.indexOf('\t', start)) {
    fields.push(line.slice(start, tab));
    start = tab + 1;
  }
  fields.push(line.slice(start));
  return fields;
}
