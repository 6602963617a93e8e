import { randomBytes } from 'node:crypto';
import type { Db } from './store.ts';

/** 32 random bytes, made on first use and from then on the same for every instance. */
export async function secretNamed(db: Db, name: string): Promise<Buffer> {
  const find = db.selectFrom('secrets').select('value').where('name', '=', name);
  let secret = await find.executeTakeFirst();
  if (!secret) {
    await db
      .insertInto('secrets')
      .values({ name, value: randomBytes(32).toString('base64') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    secret = await find.executeTakeFirstOrThrow();
  }
  return Buffer.from(secret.value, 'base64');
}
