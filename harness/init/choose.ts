import { CHOICES, type Choices, choiceLine } from '../contract/choices.ts';
import { fitChoices } from '../diagnose/fit.ts';
import { CannotCheck, describeProblem, NoSuchFunction } from '../problem.ts';
import { withClient } from '../protocol/client.ts';
import { PATIENCE } from '../protocol/pace.ts';
import type { Spec } from '../spec/spec.ts';
import { buildTarget } from '../targets/build.ts';
import type { TargetSettings } from '../targets/target.ts';
import { agree, type Follower } from './agree.ts';

const TO_CHANGE =
  'To choose another, put its line in the contract, raise the version and run `edit-parity spec`.';

const TO_ASK_AGAIN =
  'So that contract may be the wrong one. To ask again, delete what was just written and repeat this command.';

/** Asks the team's code which contract it follows. What is `given` stands; what is not found is the shipped one's. */
export async function chooseContract(
  targets: TargetSettings[],
  given: Partial<Choices>,
  shipped: Spec,
): Promise<{ choices: Choices; notes: string[] }> {
  const asked = await Promise.all(
    targets.filter(({ distance }) => distance).map((target) => ask(target, shipped)),
  );
  const followers = asked.filter((outcome) => typeof outcome !== 'string');
  const unasked = asked.filter((outcome) => typeof outcome === 'string');
  const [metric, unit, limits] = CHOICES.map((key) => agree(key, followers, given, shipped.contract));
  const choices = { ...metric.choice, ...unit.choice, ...limits.choice } as Choices;
  const notes = [
    `The contract has ${CHOICES.map((key) => `\`${choiceLine(key, choices)}\``).join(', ')}.`,
    ...unasked,
    ...(unasked.length > 0 ? [TO_ASK_AGAIN] : []),
    ...[metric, unit, limits].flatMap(({ notes }) => notes),
    ...([metric, unit, limits].some(({ isDisputed }) => isDisputed) ? [TO_CHANGE] : []),
  ];
  return { choices, notes };
}

/** Code that cannot be built here may still be built by the gate, so that is said and not thrown. */
async function ask(settings: TargetSettings, spec: Spec): Promise<Follower | string> {
  try {
    const target = await buildTarget({ ...settings, compared: undefined }, spec);
    return await withClient(target, { ...PATIENCE, crashes: 3, stalls: 1 }, async (client) => {
      const follows = await fitChoices(client, spec.contract);
      if (client.problems.length > 0) throw new CannotCheck(client.problems);
      if (client.stoppedAtStart)
        throw new CannotCheck(`it ${client.stoppedAtStart.summary} before the first case`);
      return { name: target.name, follows, hasLimits: target.limits };
    });
  } catch (error) {
    if (!(error instanceof CannotCheck) || error instanceof NoSuchFunction) throw error;
    const [reason] = describeProblem(error.problems[0]).split('\n');
    return `${settings.name} could not be asked which contract it follows: ${reason}`;
  }
}
