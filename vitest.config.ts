import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default leaves a core idle, which on a runner is half of them.
    maxWorkers: '100%',
    // Many tests compile Swift, which takes a while on a busy runner.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
