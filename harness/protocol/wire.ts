/** The fields of the protocol. docs/protocol.md describes them. */

import type { Limits } from '../../ts-ref/reference/contract.ts';
import type { Steps } from '../../ts-ref/reference/preprocess.ts';
import { scalarsOf, textOf } from '../../ts-ref/reference/unicode.ts';
import { hex } from '../text/hex.ts';

export const PROTOCOL = { name: 'edit-parity', version: '1' };

// Whatever a line reader might split at, strip or repair.
const UNSAFE = /[%\p{Cc}\p{Cs}\u2028\u2029\uFEFF]/u;
const EVERY_UNSAFE = new RegExp(UNSAFE, 'gu');

export function encodeText(text: string): string {
  if (!UNSAFE.test(text)) return text;
  return text.replace(EVERY_UNSAFE, (unit) => `%${hex(unit.charCodeAt(0), 4)}`);
}

export function decodeText(field: string): string {
  if (!field.includes('%')) return field;
  return field.replace(/%(.{4})/g, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));
}

/** No limit is written as the largest whole number, which any reader can parse and no text can reach. */
export function encodeLimits(limits?: Limits): string {
  if (!limits) return '';
  const { bytes, characters, cells } = limits;
  return [bytes, characters, cells].map((limit) => Math.min(limit, Number.MAX_SAFE_INTEGER)).join();
}

export function decodeLimits(field: string): Limits | undefined {
  if (field === '') return undefined;
  const [bytes, characters, cells] = field.split(',').map(Number);
  return { bytes, characters, cells };
}

/** The fourth flag is written only when it is off. */
export function encodeSteps(steps?: Steps): string {
  if (!steps) return '';
  const flags = [steps.foldWidth, steps.foldCase, steps.removeAccents].map(Number).join();
  return steps.foldVariants ? flags : `${flags},0`;
}

export function decodeSteps(field: string): Steps | undefined {
  if (field === '') return undefined;
  const [foldWidth, foldCase, removeAccents, foldVariants = true] = field
    .split(',')
    .map((flag) => flag === '1');
  return { foldWidth, foldCase, removeAccents, foldVariants };
}

/** Text in an answer is written as code points, so that each answer has one spelling. */
export function encodeScalars(text: string): string {
  return `[${scalarsOf(text)
    .map((scalar) => hex(scalar))
    .join(' ')}]`;
}

export function decodeScalars(answer: string): string[] {
  const texts = answer.match(/(?<=\[)[\dA-F ]*(?=\])/g) ?? [];
  return texts.map((text) => textOf((text.match(/\w+/g) ?? []).map((scalar) => Number.parseInt(scalar, 16))));
}
