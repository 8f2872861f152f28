import { likeness } from '../cases/compared/nearest.ts';
import { firstDifference } from '../diagnose/rankings.ts';
import { inWords } from '../diagnose/show.ts';
import { type Arguments, valueText } from '../operations/compared.ts';
import { textsOf } from '../operations/operation.ts';
import type { Answer } from '../protocol/answer.ts';
import type { Difference } from '../result/result.ts';
import type { Mismatch } from '../run/mismatch.ts';

/** A case on which targets differ, as a result holds it. `answers` are everyone's, by name. */
export function differenceOf(
  mismatch: Mismatch,
  answers: [string, Answer][],
  facts: Pick<Difference, 'comparison' | 'cause' | 'status'>,
): Difference {
  const { texts, places = [], isAsTyped = false } = mismatch.input as Arguments;
  const index = firstDifference(mismatch.expected, mismatch.actual);
  const itemOf = (answer: Answer, at: number) => {
    if (!Array.isArray(answer)) return inWords(mismatch, answer);
    return at < answer.length ? valueText(answer[at]) : 'nothing';
  };
  const each = (show: (answer: Answer) => string) =>
    Object.fromEntries(answers.map(([name, answer]) => [name, show(answer)]));
  return {
    ...facts,
    inputs: isAsTyped ? texts : textsOf(mismatch),
    options: mismatch.operation.options(mismatch.input),
    answers: each((answer) => inWords(mismatch, answer)),
    firstPlace:
      index === undefined
        ? undefined
        : { place: index + 1, answers: each((answer) => itemOf(answer, index)) },
    locations: places,
    isAsTyped,
  };
}

/**
 * Those that fail before those that are accepted, as typed before varied, the team's text before made-up text,
 * new before changed, and then the nearest pairs first.
 */
export function mostTellingFirst<Item extends { difference: Difference }>(items: Item[]): Item[] {
  const rank = ({ status, isAsTyped, inputs, locations }: Difference) =>
    16 * Number(status === 'accepted') +
    8 * Number(!isAsTyped) +
    4 * Number(locations.length === 0) +
    2 * Number(status === 'changed') -
    (locations.length === 2 ? likeness(inputs[0], inputs[1]) : 0);
  return items
    .map((item) => ({ item, rank: rank(item.difference) }))
    .sort((x, y) => x.rank - y.rank)
    .map(({ item }) => item);
}
