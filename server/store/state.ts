import type { Db } from './store.ts';

/** A value that the server keeps about itself, for every instance. Its name never changes. */
export function serverState<Value>(name: string) {
  return {
    async read(db: Db): Promise<Value | undefined> {
      const row = db.selectFrom('server_state').select('value').where('name', '=', name);
      const found = await row.executeTakeFirst();
      return found && (JSON.parse(found.value) as Value);
    },
    async write(db: Db, state: Value): Promise<void> {
      const value = JSON.stringify(state);
      await db
        .insertInto('server_state')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    },
  };
}
