import { build, type Rolldown } from 'vite';

/** What Vite ships to a browser for these exports of a module, minified. */
export async function bundle(module: string, names: string[]): Promise<string> {
  const entry = '\0entry';
  const code = `import { ${names} } from ${JSON.stringify(module)}; globalThis.library = { ${names} };`;
  const result = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? code : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: entry } },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}
