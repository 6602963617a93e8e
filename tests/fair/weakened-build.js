import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { makeScratchFolder } from '../support/scratch.js';
import { PROJECT_ROOT } from '../support/server-process.js';

/** Each takes one safeguard out of a copy of the source, to show that the fair would notice. */
export const SAFEGUARDS = {
  deduplication: {
    file: 'server/intake/feature.ts',
    code: 'accept(ctx, { key, sender })',
    weakened: 'accept(ctx, { key: crypto.randomUUID(), sender })',
  },
  'receipt-check': {
    file: 'sw/outbox/judge.ts',
    code: '? receiptIn(body) :',
    weakened: '? { key } :',
  },
};

const SOURCES = /^(app|kiosk|public|server|sw|.+\.(json|html|ts|webmanifest))$/;

export async function buildWithout(safeguard, onEnd) {
  const folder = makeScratchFolder('weakened');
  onEnd(folder.remove);
  for (const name of readdirSync(PROJECT_ROOT).filter((entry) => SOURCES.test(entry))) {
    cpSync(join(PROJECT_ROOT, name), join(folder.path, name), { recursive: true });
  }
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(folder.path, 'node_modules'), 'junction');

  const { file, code, weakened } = SAFEGUARDS[safeguard];
  const source = readFileSync(join(folder.path, file), 'utf8');
  if (!source.includes(code)) throw new Error(`${file} no longer contains: ${code}`);
  writeFileSync(join(folder.path, file), source.replace(code, weakened));
  await promisify(execFile)('npm', ['run', 'build'], {
    cwd: folder.path,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  return folder.path;
}
