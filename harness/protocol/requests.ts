import { type Codec, requestLine } from './codec.ts';

/** The length of the longest request that counts as small. */
const SMALL_REQUEST = 80;

/** Cases of one operation, and of one list of candidates, that go to a target together. */
export class Requests {
  readonly operation: Codec;
  readonly inputs: readonly unknown[];
  readonly bytes: Buffer;
  /** How many small cases they might cost as much as. It equals their number when all are small. */
  readonly work: number;

  constructor(
    operation: Codec,
    inputs: readonly unknown[],
    lines = inputs.map((input) => requestLine({ operation, input })),
  ) {
    this.operation = operation;
    this.inputs = inputs;
    this.bytes = Buffer.from(`${lines.join('\n')}\n`);
    // A correct implementation may be cubic: Swift's string indices make that easy.
    const own = lines.reduce(
      (sum, { length }) => sum + (length <= SMALL_REQUEST ? 1 : (length / 16) ** 3),
      0,
    );
    this.work = own + inputs.length * (this.candidates?.length ?? 0);
  }

  get candidates(): readonly string[] | undefined {
    return this.inputs.length > 0 ? this.operation.candidates?.(this.inputs[0]) : undefined;
  }

  get areSmall(): boolean {
    return this.work === this.inputs.length;
  }
}

/** Cases of any kind, in order, in as few batches as can hold them. */
export function requestsOf(cases: readonly { operation: Codec; input: unknown }[]): Requests[] {
  const runs: { operation: Codec; inputs: unknown[] }[] = [];
  for (const { operation, input } of cases) {
    const last = runs.at(-1);
    const fits =
      last?.operation === operation &&
      operation.candidates?.(last.inputs[0]) === operation.candidates?.(input);
    if (fits) last.inputs.push(input);
    else runs.push({ operation, inputs: [input] });
  }
  return runs.map(({ operation, inputs }) => new Requests(operation, inputs));
}
