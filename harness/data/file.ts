import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { refusal } from './collector.ts';

/** docs/compare.md states it. */
const MOST_MEGABYTES = 256;

const TROUBLES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name one file.',
};

/** A file's text, without its byte order mark. Other encodings are refused: a guess would change the very text under test. */
export function readText(file: string): string {
  const bytes = readBytes(file);
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const raw = bytes.toString('latin1');
  const cure = 'Save it as UTF-8, which a spreadsheet calls "CSV UTF-8".';
  if (/^(PK\cC\cD|\xD0\xCF\cQ\xE0)/.test(raw))
    throw refusal(file, `It is a workbook or an archive, not text. ${cure}`);
  if (/^(\xFF\xFE|\xFE\xFF|.\0.\0|\0.\0.)/s.test(raw))
    throw refusal(file, `It is UTF-16, not UTF-8. ${cure}`);
  const lines = raw.split(/\r\n?|\n/);
  const index = lines.findIndex((line) => line.includes('\0') || !isUtf8(Buffer.from(line, 'latin1')));
  const cause = lines[index].includes('\0') ? 'has a NUL byte, so it is not text' : 'is not UTF-8';
  throw refusal(file, `This line ${cause}. ${cure}`, index + 1);
}

function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size <= MOST_MEGABYTES * 2 ** 20) return readFileSync(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refusal(file, TROUBLES[code] ?? message);
  }
  throw refusal(file, `It is over ${MOST_MEGABYTES} MB, which is the limit. Give a sample of its rows.`);
}
