import { operations } from '../../operations/index.ts';
import type { Suite } from '../suite.ts';

/** The written cases, and those about limits that the contract implies. */
export const fixtures: Suite = {
  name: 'fixtures',
  groups: (source) =>
    [false, true].flatMap((isLong) =>
      operations.map((operation) => {
        const chosen = source.fixtures.filter(
          (fixture) => fixture.operation === operation && (fixture.location === undefined) === isLong,
        );
        const inputs = () => chosen.map(({ input }) => input);
        return { topic: operation.name, operation, inputs, fixtures: chosen, isLong };
      }),
    ),
};
