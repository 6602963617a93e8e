import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { makePdf } from '../support/documents.js';
import { encodedApplication } from '../support/raw-http.js';
import { makeScratchFolder } from '../support/scratch.js';
import { startServer } from '../support/server-process.js';
import { withCleanUp } from '../support/with-clean-up.js';
import { atLeast, figure, mediansOf, millisecondsFor } from './measure.js';

const UPLOADS_A_TURN = 200;

async function startOurs(onEnd) {
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' });
  onEnd(server.dispose);
  return { url: server.url, pid: server.pid() };
}

async function startBare(onEnd) {
  const folder = makeScratchFolder('bare');
  onEnd(folder.remove);
  const child = fork(new URL('bare-intake-server.js', import.meta.url), [folder.path]);
  onEnd(() => child.kill());
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}`, pid: child.pid };
}

async function postMany(url, { body, headers }, count, clients) {
  const agent = new Agent({ keepAlive: true });
  let left = count;
  async function client() {
    while (left-- > 0) {
      const options = {
        method: 'POST',
        agent,
        headers: { ...headers, 'Idempotency-Key': randomUUID() },
      };
      const [response] = await once(
        request(`${url}/api/job-applications`, options).end(body),
        'response',
      );
      if (response.statusCode !== 201) throw new Error(`An upload got ${response.statusCode}.`);
      await once(response.resume(), 'end');
    }
  }
  await Promise.all(Array.from({ length: clients }, client)).finally(() => agent.destroy());
}

export async function benchIntake() {
  const upload = await encodedApplication({ cv: await makePdf('Intake', { size: 200_000 }) });

  /** Paused between its turns, so that neither pays for the other's background work. */
  async function contender(start, clients, onEnd) {
    const { url, pid } = await start(onEnd);
    onEnd(() => process.kill(pid, 'SIGCONT'));
    return async () => {
      process.kill(pid, 'SIGCONT');
      const ms = await millisecondsFor(() => postMany(url, upload, UPLOADS_A_TURN, clients));
      process.kill(pid, 'SIGSTOP');
      return (UPLOADS_A_TURN * 1000) / ms;
    };
  }

  const rows = [];
  for (const [clients, goal] of [
    [1, 0.8],
    [16, 0.6],
  ]) {
    const { ours, bare } = await withCleanUp(async (onEnd) => {
      const contenders = {
        ours: await contender(startOurs, clients, onEnd),
        bare: await contender(startBare, clients, onEnd),
      };
      return mediansOf(contenders, { rounds: 25, warmUps: 5 });
    });
    rows.push({
      measure: `Intake of 200 kB CVs, ${clients} at a time, beside writing and syncing a file`,
      ours: figure(ours, 'a second'),
      baseline: figure(bare, 'a second'),
      ...atLeast(ours / bare, goal, 'of it'),
    });
  }
  return rows;
}
