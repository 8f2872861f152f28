import { text } from 'node:stream/consumers';
import { quote } from 'shlex';
import { CannotCheck } from '../problem.ts';
import { type Job, type Place, USE_STANDARD_STREAMS } from './place.ts';

interface ScriptResult {
  succeeded: boolean;
  status: string;
  /** All of stdout. */
  output: string;
  /** The end of stderr. */
  log: string;
}

/** Runs a script to its end, on its standard streams. A lost connection is a CannotCheck. */
export async function run(place: Place, job: Job, input?: Uint8Array): Promise<ScriptResult> {
  const { requests, answers, ended } = place.start({
    ...job,
    script: `${USE_STANDARD_STREAMS}\n${job.script}`,
  });
  requests.end(input);
  const [output, { how, code, status, log }] = await Promise.all([text(answers), ended]);
  if (how === 'lost') throw new CannotCheck(describeLoss(place.host ?? '', log.trim()));
  return { succeeded: code === 0, status, output, log };
}

function describeLoss(host: string, log: string): string {
  const lines = [`The connection to ${host} failed.`, log.replaceAll('\r', '')];
  if (log.includes('Host key verification failed')) {
    lines.push(`Run \`ssh ${quote(host)}\` once, and check the host's key.`);
  } else if (log.includes('Permission denied')) {
    lines.push(`ssh cannot ask for a password here. Use a key: ssh-copy-id ${quote(host)}`);
  }
  return lines.filter(Boolean).join('\n');
}
