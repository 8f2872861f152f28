import type { Case } from '../operations/operation.ts';
import type { Answer } from '../protocol/answer.ts';
import { withClient } from '../protocol/client.ts';
import { brief, type Patience } from '../protocol/pace.ts';
import type { Mismatch } from '../run/mismatch.ts';
import type { Target } from '../targets/target.ts';

/** Each target's answer to each failure's example, by name. `examples` has one list for each target: its own. */
export async function sideBySide(
  targets: Target[],
  examples: Mismatch[][],
  patience: Patience,
): Promise<(example: Case) => Record<string, Answer>> {
  const all = examples.flat();
  const answers = await Promise.all(
    targets.map((target, index) =>
      withClient(target, brief(patience), async (client) => {
        const known = new Map<Case, Answer>(examples[index].map((example) => [example, example.actual]));
        if (known.size < all.length) await client.greet();
        const others = all.filter((example) => !known.has(example) && client.serves(example.operation));
        for (const [position, answer] of (await client.ask(others)).entries())
          known.set(others[position], answer);
        return known;
      }),
    ),
  );
  return (example) =>
    Object.fromEntries(
      targets.flatMap(({ name }, index) =>
        answers[index].has(example) ? [[name, answers[index].get(example) as Answer]] : [],
      ),
    );
}
