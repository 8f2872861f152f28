import { Thrown, type Value } from './answer.ts';

/** How one operation's cases and values cross the wire. */
export interface Codec<Input = unknown, Result extends Value = Value> {
  name: string;
  /** The fields of a request, joined by tabs. */
  encode(input: Input): string;
  decode(fields: string[]): Input;
  /** The list that a request searches. It crosses only when it is not the one that crossed last. */
  candidates?(input: Input): readonly string[];
  write(value: Result): string;
  /** Throws for a line that is not in the operation's form. */
  read(line: string): Result;
}

const ERROR = 'error ';

export function requestLine({ operation, input }: { operation: Codec; input: unknown }): string {
  return `${operation.name}\t${operation.encode(input)}`;
}

/** The inverse of `requestLine`, for a request of this operation. */
export function inputOf<Input>(operation: Codec<Input>, request: string): Input {
  return operation.decode(request.split('\t').slice(1));
}

export function answerLine(operation: Codec, answer: Value | Thrown): string {
  return answer instanceof Thrown ? ERROR + answer.name : operation.write(answer);
}

/** A line that is not in the operation's form. It is the same as no value. */
export class Garbled {
  readonly line: string;

  constructor(line: string) {
    this.line = line;
  }
}

/** The inverse of `answerLine`. */
export function answerOf(operation: Codec, line: string): Value | Thrown | Garbled {
  if (line.startsWith(ERROR)) return new Thrown(line.slice(ERROR.length));
  try {
    return operation.read(line);
  } catch {
    return new Garbled(line);
  }
}

/** A reader that takes only the one spelling that `write` gives. */
export function strictly<Result>(read: (line: string) => Result, write: (value: Result) => string) {
  return {
    write,
    read(line: string): Result {
      const value = read(line);
      if (write(value) !== line) throw new SyntaxError(line);
      return value;
    },
  };
}
