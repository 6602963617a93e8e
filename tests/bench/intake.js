import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { buildRelease } from '../support/earlier-release.js';
import { makeScratchFolder } from '../support/scratch.js';
import { startServer } from '../support/server-process.js';
import { atLeast, figure, mediansOf, millisecondsFor } from './measure.js';
import { ordinaryUpload, post } from './requests.js';

const UPLOADS_A_TURN = 160;

async function startRelease(root, onEnd) {
  const server = await startServer({ RATE_LIMIT_PER_MINUTE: '0' }, { root });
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

async function postMany(url, upload, count, clients) {
  const agent = new Agent({ keepAlive: true });
  let left = count;
  async function client() {
    while (left-- > 0) await post(url, upload, agent);
  }
  await Promise.all(Array.from({ length: clients }, client)).finally(() => agent.destroy());
}

export async function benchIntake(onEnd) {
  const upload = await ordinaryUpload();
  const servers = {
    ours: await startRelease(undefined, onEnd),
    earlier: await startRelease(await buildRelease('0.1.0'), onEnd),
    bare: await startBare(onEnd),
  };
  for (const { pid } of Object.values(servers)) onEnd(() => process.kill(pid, 'SIGCONT'));

  /** Paused between its turns, so that none pays for another's background work. */
  const turn =
    ({ url, pid }, clients) =>
    async () => {
      process.kill(pid, 'SIGCONT');
      const ms = await millisecondsFor(() => postMany(url, upload, UPLOADS_A_TURN, clients));
      process.kill(pid, 'SIGSTOP');
      return (UPLOADS_A_TURN * 1000) / ms;
    };

  const rows = [];
  for (const [clients, warmUps] of [
    [16, 5],
    [1, 0],
  ]) {
    const turns = Object.entries(servers).map(([name, server]) => [name, turn(server, clients)]);
    const { ours, earlier, bare } = await mediansOf(Object.fromEntries(turns), {
      rounds: 15,
      warmUps,
    });
    rows.unshift({
      measure: `Intake of 200 kB CVs, ${clients} at a time, beside release 0.1.0`,
      ours: figure(ours, 'a second'),
      baseline: `${figure(earlier, 'a second')}; a bare file write, ${figure(bare, 'a second')}`,
      ...atLeast(ours / earlier, 1.25, 'times'),
    });
  }
  return rows;
}
