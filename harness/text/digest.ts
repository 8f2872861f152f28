import { hash } from 'node:crypto';

/** So many characters, of six bits each, that stand for a text. */
export const digest = (text: string, length: number) => hash('sha256', text, 'base64url').slice(0, length);
