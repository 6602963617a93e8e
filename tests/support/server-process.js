import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { API_TOKEN, apiClient } from './api-client.js';
import { makeScratchFolder } from './scratch.js';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The developer's own settings must not reach a test: they may name real services. */
function isolated(settings) {
  const { PATH, TMPDIR, TEMP, SystemRoot } = process.env;
  return { PATH, TMPDIR, TEMP, SystemRoot, ...settings };
}

/** The most memory that a process has held so far. Linux only. */
function peakMegabytesOf(pid) {
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return (kibibytes * 1024) / 1e6;
}

/** Runs the built `hirebell` to its end, and gives `{code, stdout, stderr}`. */
export async function runHirebell(args, settings = {}, { cwd } = {}) {
  const folder = makeScratchFolder('command');
  const options = { env: isolated(settings), cwd: cwd ?? folder.path };
  const bin = join(PROJECT_ROOT, 'server/hirebell.js');
  const result = await new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
  folder.remove();
  return result;
}

/** A copy of the built product, for a test to turn into another release. Serve it as `root`. */
export function copyOfBuild() {
  const folder = makeScratchFolder('build');
  for (const part of ['dist', 'package.json', 'server/hirebell.js']) {
    cpSync(join(PROJECT_ROOT, part), join(folder.path, part), { recursive: true });
  }
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(folder.path, 'node_modules'), 'junction');
  return folder;
}

/**
 * The built `hirebell serve` as a process of its own, with the API client's calls. After `stop()`
 * or `kill()`, `start()` brings it back on the same port and data. `dispose()` ends it for good.
 */
export async function startServer(settings = {}, { root = PROJECT_ROOT, args = [] } = {}) {
  const folder = makeScratchFolder('server');
  const environment = { PORT: '0', API_TOKEN, DATA_DIR: join(folder.path, 'data'), ...settings };
  let child;
  let output = '';

  async function start(changes = {}) {
    const bin = join(changes.root ?? root, 'server/hirebell.js');
    Object.assign(environment, changes.settings);
    child = spawn(process.execPath, [bin, 'serve', ...args], {
      env: isolated(environment),
      cwd: folder.path,
    });
    const from = output.length;
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => (output += text));
    const url = await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`The server ended:\n${output.slice(from)}`)));
      child.stdout.on('data', function findAddress() {
        const address = /listening on (\S+)\n/.exec(output.slice(from))?.[1];
        if (!address) return;
        child.stdout.off('data', findAddress);
        resolve(address);
      });
    });
    environment.PORT = new URL(url).port;
    return url;
  }

  async function end(signal) {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  const url = await start();
  return {
    url,
    ...apiClient(url),
    settings: environment,
    output: () => output,
    pid: () => child.pid,
    peakMegabytes: () => peakMegabytesOf(child.pid),
    start,
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    dispose: () => end('SIGKILL').finally(folder.remove),
  };
}
