import path from 'node:path';
import type { Reporter, TestCase, TestModule, Vitest } from 'vitest/node';

const { env, platform } = process;

interface Lack {
  /** The files whose `runIf` and `skipIf` this explains. */
  files: RegExp;
  holds?: boolean;
  reason: string;
}

const noSandbox = "Cowork's sandbox needs Linux with FUSE and user namespaces.";

/** The first that fits a skipped test is its reason. */
const lacks: Lack[] = [
  { files: /unreal\/corpus/, reason: 'UNREAL_CORPUS names no folder of real Unreal projects.' },
  { files: /assets\/corpus|scene-basics/, reason: 'UNITY_CORPUS names no folder of real Unity projects.' },
  { files: /claude-code/, reason: 'CLAUDE_TURN names no script that runs the real Claude Code.' },
  { files: /real-dsh/, holds: !env.DSH_TURN, reason: 'DSH_TURN names no script that runs the real DSH.' },
  { files: /test\/windows\//, reason: 'The tests of Windows need Linux on x64, with `wine` and `micromamba` on PATH.' },
  { files: /history\/report/, reason: 'There is no `chromium` on PATH.' },
  { files: /assets\/git-setup/, reason: 'Git LFS is not installed.' },
  { files: /editor\/finding/, reason: 'There is no /bin/ps.' },
  { files: /unreal\//, holds: platform === 'win32', reason: 'The stand-in for Unreal does not run on Windows.' },
  { files: /packages\//, holds: platform === 'win32', reason: 'They need a POSIX shell.' },
  { files: /./, holds: !!env.UNITY_PATH, reason: 'They are written for the stand-in, and UNITY_PATH is set.' },
  { files: /cowork\/sandbox/, reason: noSandbox },
  { files: /faults\//, reason: 'Planting faults needs Linux and a C compiler, `cc`.' },
];

/** Ends a run by saying what was skipped, and why. With NO_SKIPS set, it also fails the run for that. */
export class SkipReporter implements Reporter {
  private vitest!: Vitest;

  constructor(private readonly noStandIn?: string) {}

  onInit(vitest: Vitest) {
    this.vitest = vitest;
  }

  onTestRunEnd(modules: readonly TestModule[]) {
    const { logger, config } = this.vitest;
    const skipped = new Map<string, TestCase[]>();
    let isRefused = false;
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      if (config.testNamePattern?.test(test.fullName.replaceAll(' > ', ' ')) === false) continue;
      const { note } = test.result() as { note?: string };
      const reason = note ?? this.reasonFor(test);
      skipped.set(reason, [...(skipped.get(reason) ?? []), test]);
      // Containers seldom have FUSE, and a test that gives up on a busy machine says so itself.
      const isExcused = reason === noSandbox || (note !== undefined && note !== this.noStandIn);
      if (env.NO_SKIPS && !isExcused) isRefused = true;
    }
    if (skipped.size === 0) return;
    logger.log('Skipped:');
    for (const [reason, tests] of skipped) {
      const files = [...new Set(tests.map(({ module }) => path.relative(config.root, module.moduleId)))];
      const place = files.length > 2 ? `${files.length} files` : files.join(' and ');
      logger.log(`- ${tests.length} ${tests.length === 1 ? 'test' : 'tests'} in ${place}. ${reason}`);
    }
    if (!isRefused) return;
    logger.error('NO_SKIPS is set, so this run fails.');
    process.exitCode = 1;
  }

  private reasonFor({ options, module }: TestCase) {
    if (options.mode === 'run') return (module.ok() && this.noStandIn) || 'A `beforeAll` failed.';
    const lack = lacks.find(({ files, holds = true }) => holds && files.test(module.moduleId));
    return lack?.reason ?? 'The reason is not known: add it to test/support/skip-reporter.ts.';
  }
}
