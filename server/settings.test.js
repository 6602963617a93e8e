import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeScratchFolder } from '../tests/support/scratch.js';
import { readEnvironment } from './env-file.ts';
import { coreSettingsSchema, readSettings } from './settings.ts';

const read = (environment) => readSettings(coreSettingsSchema, environment);

test('every setting is optional, and a blank one is unset', () => {
  expect(read({ PORT: '', API_TOKEN: '  ' })).toEqual({
    COMPANY_NAME: 'Hirebell',
    PORT: 3000,
    HOST: '127.0.0.1',
    TRUST_PROXY: 0,
    DATA_DIR: './data',
    RATE_LIMIT_PER_MINUTE: 300,
    DEFAULT_COUNTRY: 'US',
    LOG_LEVEL: 'info',
  });
});

test.each([
  ['TRUST_PROXY', 'TRUE', 1],
  ['TRUST_PROXY', 'no', 0],
  ['TRUST_PROXY', '2', 2],
  ['DEFAULT_COUNTRY', ' gb ', 'GB'],
  ['PUBLIC_URL', 'HTTPS://Jobs.Example.com/', 'https://jobs.example.com'],
])('%s=%s is understood', (name, written, value) => {
  expect(read({ [name]: written })[name]).toBe(value);
});

test('every wrong setting is named at once, and no value is repeated', () => {
  const wrong = {
    PORT: 'eighty',
    PUBLIC_URL: 'example.com',
    DATABASE_URL: 'mysql://u:secret@db',
    DEFAULT_COUNTRY: 'UK',
  };
  expect(() => read(wrong)).toThrow(
    `Some settings are wrong:
  PORT must be a whole number from 0 to 65535.
  PUBLIC_URL must be an address that starts with https:// or http://.
  DATABASE_URL must start with postgres://. Leave it unset for SQLite.
  DEFAULT_COUNTRY must be a two-letter country code, such as US or GB.`,
  );
});

test.each(['utf8', 'utf16le'])(
  '.env is read as Windows saves it in %s, under the environment',
  (encoding) => {
    const folder = makeScratchFolder('env');
    onTestFinished(folder.remove);
    const path = join(folder.path, '.env');
    writeFileSync(
      path,
      '\ufeffHB_ONE=1\r\n# note\r\nexport HB_TWO="a b"\r\nPATH=ignored\r\n',
      encoding,
    );
    expect(readEnvironment(path)).toMatchObject({
      HB_ONE: '1',
      HB_TWO: 'a b',
      PATH: process.env.PATH,
    });
  },
);
