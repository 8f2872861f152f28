import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../scratch.ts';
import { ask } from '../ask.ts';
import { answersTo, buildCalls } from './build.ts';

const MATCHER = `// Ünïcödé 🍕 comes first, so that offsets matter.
const fold = (text: string) => text.toLowerCase();
function gap(a: string, b: string, max = Infinity) {
  return Math.min(Math.abs(a.length - b.length), max + 1);
}
class Other { #gap() { return 'other' } }
export default class Matcher {
  private static near(a: string, b: string) { return gap(a, b) < 2 }
  #gap(a: string, b: string) { return gap(a, b) }
  private async rank(query: string, candidates: string[]) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    if (query === 'bad') throw new RangeError('bad query');
    return candidates.sort().splice(0, 2).map((name) => ({ name, gap: this.#gap(query, name) }));
  }
}
const tools = { first: (query: string, candidates: string[]) => candidates[0] };
export function stop(text: string) {
  if (text === 'stop') queueMicrotask(() => { throw new Error('stopped') });
}
`;
const fileWith = (source) => join(folderWith({ 'a.ts': source }), 'a.ts');

test('one process serves calls of every shape, wherever their functions sit', async () => {
  const file = fileWith(MATCHER);
  const program = await buildCalls(file, {
    distance: 'new Matcher().#gap(a, b) // private\n',
    cutOff: 'gap(a, b, max)',
    'is near': 'Matcher.near(fold(a), b as string)',
    fold: 'fold(text)',
    rank: 'new Matcher().rank(query, candidates)',
    names: '(await new Matcher().rank(query, candidates)).map(({ name }) => name + `!`)',
    first: 'tools.first(query, candidates)',
    stop: 'Promise.resolve(stop(text))',
  });
  const exchanges = [
    ['distance|abc|', '3'],
    ['cutOff|abcde||1', '2'],
    ['is near|A|ab', 'true'],
    ['fold|É%0009%D800', '"é\\t\\ud800"'],
    ['candidates|c|bb|a%0025', '3'],
    ['rank|x', '[{"name":"a%","gap":1},{"name":"bb","gap":1}]'],
    ['first|x', '"c"'],
    ['rank|bad', 'error bad query'],
    ['names|x', '["a%!","bb!"]'],
    ['candidates', '0'],
    ['first|x', 'null'],
    ['candidates|', '1'],
    ['first|x', '""'],
  ];
  expect(await answersTo(program, ...exchanges.map(([request]) => request))).toEqual(
    exchanges.map(([, answer]) => answer),
  );
  expect(Object.values(program.calls).map(({ location }) => location)).toEqual(
    [9, 3, 8, 2, 10, 10, 16, 17].map((line) => ({ file, line })),
  );
  const { greeting, log } = await ask(program.start(), 'stop', ['stop', '']);
  expect(greeting).toBe(
    'edit-parity\t1\tdistance\tcutOff\tis near\tfold\trank\tnames\tfirst\tstop\tbranches',
  );
  expect(program.locate(log)).toEqual({ file, line: 18 });
  expect(log).not.toMatch(/bundle|edit-parity-/);
});

test('an answer keeps what JSON.stringify would lose', async () => {
  const answers = {
    '[Infinity, -Infinity, NaN, -0, 0.1, 3n]': '[1e999,-1e999,"NaN",0,0.1,3]',
    '({ gone: undefined, sparse: [, 1] })': '{"gone":null,"sparse":[null,1]}',
    "new Map([[1, new Set('aa')]])": '{"1":["a"]}',
    'Uint8Array.of(1, 2)': '[1,2]',
    'new Date(0)': '"1970-01-01T00:00:00.000Z"',
    '[{}, Object.create(null)]': '[{},{}]',
  };
  const program = await buildCalls(fileWith(`const values = [${Object.keys(answers)}]`), {
    value: 'values[text]',
  });
  const requests = Object.keys(answers).map((_, index) => `value|${index}`);
  expect(await answersTo(program, ...requests)).toEqual(Object.values(answers));
});

test('an answer that cannot be read stops the process, so that two of them never agree', async () => {
  const causes = {
    '[Promise.resolve()]': 'The answer holds a promise',
    '[new (class Hit { #score = 1 })()]': 'The answer holds a Hit with no public fields',
    loop: 'Maximum call stack',
  };
  const source = `const loop = []; loop.push(loop); const values = [${Object.keys(causes)}]`;
  const program = await buildCalls(fileWith(source), { value: 'values[text]' });
  for (const [index, cause] of Object.values(causes).entries())
    await expect(answersTo(program, `value|${index}`)).rejects.toThrow(cause);
});

test('a call may use what a module exports without declaring it', async () => {
  const program = await buildCalls(
    join(
      folderWith({ 'a.ts': "export * from './b'", 'b.js': 'exports.size = (text) => text.length' }),
      'a.ts',
    ),
    { size: 'size(text)' },
  );
  expect(await answersTo(program, 'size|abc')).toEqual(['3']);
});
