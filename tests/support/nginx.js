import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';
import { findProgram, freePort, makeScratchFolder } from './scratch.js';
import { PROJECT_ROOT } from './server-process.js';

export const findNginx = () => findProgram(['nginx'], ['/usr/sbin']);

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the manual's own configuration, with only its addresses and certificate replaced. */
export async function startNginx(upstreamUrls, { isHttps = false } = {}) {
  const folder = makeScratchFolder('nginx');
  // Under root, nginx's workers run as another user.
  chmodSync(folder.path, 0o755);
  const certificate =
    '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', ['req', ...certificate.split(' ')], {
    cwd: folder.path,
    stdio: 'ignore',
  });

  const port = await freePort();
  const redirectPort = await freePort();
  const site = readFileSync(join(PROJECT_ROOT, 'docs/deploy/nginx.conf'), 'utf8')
    .replace(/server 127\.0\.0\.1:3000(.*)/, (_, rest) =>
      upstreamUrls.map((url) => `server ${new URL(url).host}${rest}`).join('\n'),
    )
    .replace(/listen 443(.*);/, `listen 127.0.0.1:${port}${isHttps ? '$1' : ''};`)
    .replace('listen 80', `listen 127.0.0.1:${redirectPort}`)
    .replaceAll('/etc/letsencrypt/live/jobs.example.com', folder.path);
  const temporary = TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(' ');
  writeFileSync(
    join(folder.path, 'nginx.conf'),
    `daemon off; pid pid; events {} http { ${temporary}\n${site} }`,
  );

  const nginx = spawn(findNginx(), ['-p', folder.path, '-e', 'errors', '-c', 'nginx.conf'], {
    stdio: 'inherit',
  });
  await expect(() => fetch(`http://127.0.0.1:${redirectPort}`, { redirect: 'manual' })).toPass({
    timeout: 20_000,
  });
  return {
    url: `${isHttps ? 'https' : 'http'}://127.0.0.1:${port}`,
    async dispose() {
      nginx.kill();
      await once(nginx, 'close');
      folder.remove();
    },
  };
}
