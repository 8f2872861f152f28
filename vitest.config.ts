import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests compile Swift, which takes a while on a busy runner.
  test: { include: ['test/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 },
});
