#!/usr/bin/env node
// Status 1 is a verdict on the user's code, so nothing that goes wrong here may end with Node's default of 1.
process.exitCode = 2;

process.on('uncaughtException', (error) => {
  console.error('edit-parity stopped unexpectedly:', error);
  process.exit(2);
});

for (const [name, stream] of Object.entries({ output: process.stdout, error: process.stderr })) {
  let isBroken = false;
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, changes neither the verdict nor the report files.
    if (error.code === 'EPIPE' || isBroken) return;
    isBroken = true;
    console.error(`error: Standard ${name} could not be written: ${error.message}`);
    process.once('exit', () => {
      process.exitCode = 2;
    });
  });
}

// Setting the status, rather than exiting, lets piped output drain.
const { run } = await import('./program.ts');
process.exitCode = await run(process.argv.slice(2));

export {};
