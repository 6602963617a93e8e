import { randomBytes } from 'node:crypto';
import { builtOnce, theOne } from './built-once.ts';
import type { Db } from './store.ts';

const selectSecret = builtOnce((db, { name }: { name: string }) =>
  db.selectFrom('secrets').select('value').where('name', '=', name),
);

/** 32 random bytes, made on first use and from then on the same for every instance. */
export async function secretNamed(db: Db, name: string): Promise<Buffer> {
  let [secret] = await selectSecret(db, { name });
  if (!secret) {
    await db
      .insertInto('secrets')
      .values({ name, value: randomBytes(32).toString('base64') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    secret = theOne(await selectSecret(db, { name }));
  }
  return Buffer.from(secret.value, 'base64');
}
