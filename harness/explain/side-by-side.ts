import { type Answer, withContractKind } from '../compare/answer.ts';
import { StoppedAtStart } from '../compare/handshake.ts';
import { patienceWith } from '../compare/pace.ts';
import { Requests } from '../compare/requests.ts';
import { Supervisor } from '../compare/supervisor.ts';
import type { Case } from '../operations/operation.ts';
import { CannotCheck } from '../problem.ts';
import { requestLine } from '../protocol/codec.ts';
import type { Target } from '../targets/target.ts';
import type { Ground } from './classify.ts';

/** A target's answers to cases that another failed, for comparison only: what it cannot answer is left out. */
export async function answersOf(
  target: Target,
  cases: Case[],
  { patience, errors }: Ground,
): Promise<Map<Case, Answer>> {
  const answers = new Map<Case, Answer>();
  if (cases.length === 0) return answers;
  const supervisor = new Supervisor(target, patienceWith(target, patience));
  try {
    const operations = await supervisor.operations();
    const known = cases.filter(({ operation }) => operations.includes(operation.name));
    for (const [index, answer] of (await supervisor.ask(new Requests(known.map(requestLine)))).entries()) {
      answers.set(known[index], withContractKind(answer, errors));
    }
  } catch (error) {
    if (!(error instanceof CannotCheck || error instanceof StoppedAtStart)) throw error;
  } finally {
    await supervisor.kill();
  }
  return answers;
}
