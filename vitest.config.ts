import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Most tests start an Editor. These limits only catch a hang: speed belongs in the benchmark.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 120_000, interval: 20 } },
    maxWorkers: 2,
    // A test's script compiler ends too soon to gain from .NET optimising it, which is two fifths of its work.
    env: { DOTNET_TC_CallCounting: '0' },
  },
});
