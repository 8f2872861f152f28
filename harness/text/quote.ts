const LONGEST_IN_MESSAGE = 80;

/** A double-quoted YAML string in printable ASCII, which no editor, terminal or log can change. */
export function asciiLiteral(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/gu, (scalar) => {
    const hex = (scalar.codePointAt(0) as number).toString(16).toUpperCase();
    return hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`;
  });
}

/** A user's text for a message. */
export function quote(text: string): string {
  return abridge(asciiLiteral(text.slice(0, LONGEST_IN_MESSAGE)));
}

export function abridge(text: string, longest = LONGEST_IN_MESSAGE): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}
