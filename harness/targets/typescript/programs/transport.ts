import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { PROTOCOL } from '../../../protocol/wire.ts';

type Answerer = (operation: string, fields: string[]) => string | Promise<string>;

/** The program's side of docs/protocol.md, with requests on descriptor 3 and answers on 4. */
export async function serve(operations: string[], answer: Answerer): Promise<never> {
  writeFileSync(4, `${[PROTOCOL.name, PROTOCOL.version, ...operations].join('\t')}\n`);
  let partial = '';
  let output = '';
  for await (const piece of new Socket({ fd: 3, writable: false }).setEncoding('utf8')) {
    const lines: string[] = piece.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() as string;
    for (const line of lines) {
      const tab = line.indexOf('\t');
      const operation = tab < 0 ? line : line.slice(0, tab);
      if (operation === 'flush') {
        writeFileSync(4, `${output}${line}\n`);
        output = '';
      } else {
        const answered = answer(operation, tab < 0 ? [] : fieldsAfter(tab, line));
        output += `${typeof answered === 'string' ? answered : await answered}\n`;
      }
    }
  }
  // A timer of the user's must not keep the process alive.
  process.exit();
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
