import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, freePort, makeScratchFolder } from './scratch.js';

const DEBIAN_ROOT = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, or undefined where they are not installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT) : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => join(DEBIAN_ROOT, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
function clusterOwner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A cluster of our own, on loopback, in a scratch folder. One that may `crash()` must be durable. */
export async function startCluster({ isDurable = true } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: initdb is not on PATH.');
  const folder = makeScratchFolder('postgres');
  const owner = clusterOwner();
  if (owner.uid) chownSync(folder.path, owner.uid, owner.gid);
  const port = await freePort();
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', 'data', ...args], {
      ...owner,
      cwd: folder.path,
    });
  const options = [
    `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`,
    ...(isDurable ? [] : ['-c fsync=off -c full_page_writes=off']),
  ].join(' ');
  const start = () => run('pg_ctl', '-o', options, '-l', 'log', '-w', 'start');
  const crash = () => run('pg_ctl', '-m', 'immediate', '-w', 'stop');

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().finally(folder.remove),
  };
}

export async function runSql(databaseUrl, statement) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database for one test. */
export async function createDatabase(clusterUrl = process.env.TEST_DATABASE_URL) {
  if (!clusterUrl) throw new Error("A test that needs PostgreSQL takes { tags: 'postgres' }.");
  const name = `hirebell_test_${randomBytes(6).toString('hex')}`;
  await runSql(clusterUrl, `create database ${name}`);
  const url = new URL(clusterUrl);
  url.pathname = name;
  return {
    url: url.href,
    drop: () => runSql(clusterUrl, `drop database ${name} with (force)`),
  };
}
