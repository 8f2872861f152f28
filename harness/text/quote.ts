import { hex } from './hex.ts';
import { clip } from './words.ts';

const LONGEST_IN_MESSAGE = 80;

/** A double-quoted YAML string in printable ASCII, which no editor, terminal or log can change. */
export function asciiLiteral(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/gu, (scalar) =>
    scalar.length > 1 ? `\\U${hex(scalar, 8)}` : `\\u${hex(scalar, 4)}`,
  );
}

/** A user's text for a message. */
export function quote(text: string): string {
  return clip(asciiLiteral(text.slice(0, LONGEST_IN_MESSAGE)), LONGEST_IN_MESSAGE);
}
