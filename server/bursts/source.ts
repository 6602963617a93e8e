import { createHmac } from 'node:crypto';
import { addressOf } from '../http/rate-limit.ts';
import { secretNamed } from '../store/secrets.ts';
import type { Db } from '../store/store.ts';

/** Names a sender the same on every instance, without its address. */
export function createSources() {
  let kept: Buffer | undefined;
  const read = (db: Db) => secretNamed(db, 'sources');
  return {
    /** Never inside a transaction, which could take a new secret back. */
    async keepSecret(db: Db) {
      kept ??= await read(db);
    },
    async nameOf(db: Db, sender: { ip: string }): Promise<string> {
      const secret = kept ?? (await read(db));
      return createHmac('sha256', secret).update(addressOf(sender)).digest('base64url');
    },
  };
}
