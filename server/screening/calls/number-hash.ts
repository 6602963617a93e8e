import { randomUUID } from 'node:crypto';
import { sign } from '../../contract/sign.ts';
import { secretNamed } from '../../store/secrets.ts';
import type { Db } from '../../store/store.ts';

// A hash cannot be made again under another secret, and a backup may lack today's secret or have a
// different one. So each secret has a name of its own, a restore keeps them all, and a number is
// looked for under every one.
const PREFIX = 'call-stops.';

export const stopSecrets = (db: Db) =>
  db.selectFrom('secrets').selectAll().where('name', 'like', `${PREFIX}%`).execute();

/** What a stop keeps in place of an E.164 number. */
export async function hashNumber(db: Db, number: string): Promise<string> {
  const [secret] = await stopSecrets(db);
  return sign(await secretNamed(db, secret?.name ?? PREFIX + randomUUID()), number);
}

/** Gives every hash under which a number's stops may be kept. */
export async function numberHasher(db: Db): Promise<(number: string | null) => string[]> {
  const secrets = (await stopSecrets(db)).map(({ value }) => Buffer.from(value, 'base64'));
  return (number) => (number ? secrets.map((secret) => sign(secret, number)) : []);
}
