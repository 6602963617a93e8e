/** @module-tag slow */
import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { makeEndlessPdf } from '../../../tests/support/hostile-pdfs.js';
import { startServer } from '../../../tests/support/server-process.js';

const childrenFile = (pid) => `/proc/${pid}/task/${pid}/children`;

/** A process that has ended has no command line, whether or not anyone has collected it. */
function isRunning(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`).length > 0;
  } catch {
    return false;
  }
}

test.runIf(existsSync(childrenFile(process.pid)))(
  'the built server reads CVs, answers beside an endless one, and leaves no reader when killed',
  async () => {
    const server = await startServer({}, { args: ['--api-only'] });
    onTestFinished(server.dispose);
    await server.apply();
    await server.apply({ cv: await makeEndlessPdf() });
    const stateOf = async (id) => (await server.desk(`/applications/${id}/cv/text`)).body.state;
    await expect.poll(() => stateOf(1)).toBe('read');
    expect((await server.contact()).status).toBe(201);
    expect(await stateOf(2)).toBe('waiting');
    const reader = Number(readFileSync(childrenFile(server.pid()), 'utf8'));
    expect(isRunning(reader)).toBe(true);

    await server.kill();

    await expect.poll(() => isRunning(reader), { timeout: 10_000 }).toBe(false);
  },
);
