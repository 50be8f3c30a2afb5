// Vitest loads this before each test file where the stand-in cannot run. A test is skipped when it asks for it.
import { beforeAll, TestRunner, vi, type RunnerTask, type RunnerTestCase } from 'vitest';

const testsIn = (task: RunnerTask): RunnerTestCase[] => (task.type === 'test' ? [task] : task.tasks.flatMap(testsIn));

let tests: RunnerTestCase[] = [];
// eslint-disable-next-line no-empty-pattern -- Vitest reads the first parameter as a list of fixtures.
beforeAll(({}, file) => void (tests = testsIn(file)));

/** Skips the running test. In a `beforeAll`, it skips all the tests that the hook prepares. */
export function skipForStandIn(): never {
  const test = TestRunner.getCurrentTest() ?? tests.find(({ mode, result }) => mode === 'run' && !result);
  return test!.context.skip(process.env.NO_STAND_IN);
}

if (process.env.NO_STAND_IN)
  vi.doMock('../stand-in/toolchain.js', async (original) => ({
    ...(await original<object>()),
    ensureToolchain: skipForStandIn,
  }));
