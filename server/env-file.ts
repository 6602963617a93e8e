import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from './settings.ts';

/** The process's environment over `.env`, however an editor or PowerShell saved that file. */
export function readEnvironment(path = '.env'): Environment {
  if (!existsSync(path)) return process.env;
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  // TextDecoder drops a byte-order mark, which would otherwise become part of the first name.
  return { ...parseEnv(new TextDecoder(encoding).decode(bytes)), ...process.env };
}
