import { Session } from 'node:inspector';

/** Counted from zero, in the bundle. */
export interface Position {
  line: number;
  column: number;
}

const session = new Session();
session.connect();

/** Asks this process's own V8, which answers at once. */
export function ask<Reply>(method: string, parameters?: object): Reply {
  let reply: unknown;
  session.post(method, parameters, (_, result) => {
    reply = result;
  });
  return reply as Reply;
}

interface Properties {
  internalProperties?: { name: string; value: { value: { lineNumber: number; columnNumber: number } } }[];
}

/** Where a function's parameters start. A native or bound function has no such place. */
export function positionOf(value: unknown): Position | undefined {
  Reflect.set(globalThis, 'editParityValue', value);
  const { result } = ask<{ result: object }>('Runtime.evaluate', { expression: 'editParityValue' });
  const { internalProperties } = ask<Properties>('Runtime.getProperties', { ...result, ownProperties: true });
  const location = internalProperties?.find(({ name }) => name === '[[FunctionLocation]]')?.value.value;
  return location && { line: location.lineNumber, column: location.columnNumber };
}
