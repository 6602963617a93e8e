import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { runSql } from './postgres.js';
import { findProgram, freePort, makeScratchFolder } from './scratch.js';

export const findPgBouncer = () => findProgram(['pgbouncer'], ['/usr/sbin']);

/** Puts PgBouncer in transaction mode before a database until the test ends, and gives its URL. */
export async function startPgBouncer(databaseUrl) {
  const program = findPgBouncer();
  if (!program) throw new Error('PgBouncer is not installed.');
  const url = new URL(databaseUrl);
  const folder = makeScratchFolder('pgbouncer');
  onTestFinished(folder.remove);
  chmodSync(folder.path, 0o755);
  const port = await freePort();
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const file = join(folder.path, 'pgbouncer.ini');
  writeFileSync(
    file,
    `[databases]
* = host=${url.hostname} port=${url.port || 5432} user=${url.username} ${password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
; Each transaction gets another session than the last, as it would under load.
server_round_robin = 1
`,
  );
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['-u', 'nobody'] : [];
  const child = spawn(program, [...user, file], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill('SIGKILL') && exited);

  url.host = `127.0.0.1:${port}`;
  await expect.poll(() => runSql(url.href, 'select 1').then(() => true)).toBe(true);
  return url.href;
}
