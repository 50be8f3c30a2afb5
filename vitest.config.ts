import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { defineConfig } from 'vitest/config';
import { standInObstacle } from './test/stand-in/toolchain.js';
import { SkipReporter } from './test/support/skip-reporter.js';

// It is behind a link on macOS, and may be given by a short name on Windows. Tests compare paths.
const temp = realpathSync.native(tmpdir());

export default defineConfig(({ mode }) => {
  const isUnit = mode === 'unit';
  const noStandIn = isUnit ? 'They need an Editor, and this run is of the others.' : standInObstacle();
  return {
    test: {
      include: ['test/**/*.test.ts'],
      setupFiles: ['test/support/without-stand-in.ts'],
      reporters: ['default', new SkipReporter(noStandIn)],
      hideSkippedTests: true,
      // Most tests start an Editor. These limits only catch a hang: speed belongs in the benchmark.
      testTimeout: 180_000,
      hookTimeout: 600_000,
      expect: { poll: { timeout: 120_000, interval: 20 } },
      maxWorkers: 2,
      env: {
        TMPDIR: temp,
        TEMP: temp,
        NO_STAND_IN: noStandIn ?? '',
        ...(isUnit && { UNITY_PATH: '' }),
        // A test's script compiler ends too soon to gain from .NET optimising it, which is two fifths of its work.
        DOTNET_TC_CallCounting: '0',
      },
    },
  };
});
