import { BUILT_IN_IDENTITY } from '../contract/identity/built-in.ts';
import type { Identity, IdentityFields } from '../contract/identity/identity.ts';
import type { Employer } from '../contract/identity/logo.ts';
import type { Settings } from '../settings.ts';
import type { Db, Store } from '../store/store.ts';
import { hashOf } from '../tokens.ts';
import { inline, redrawLogo } from './logo.ts';
import type { IdentityTables } from './tables.ts';

export const OWNER = 'owner';
export const employerOf = (eventId: number) => `event ${eventId}`;

interface Saved extends Partial<IdentityFields> {
  logo?: { hash: string; width: number; height: number } | null;
}

const rowOf = (db: Db<IdentityTables>, holder: string) =>
  db.selectFrom('identities').where('holder', '=', holder);

async function savedFor(db: Db<IdentityTables>, holder: string): Promise<Saved> {
  const row = await rowOf(db, holder).select('fields').executeTakeFirst();
  return JSON.parse(row?.fields ?? '{}') as Saved;
}

export function withDefaults(settings: Settings, { logo, ...saved }: Saved = {}): Identity {
  return {
    ...BUILT_IN_IDENTITY,
    ...saved,
    name: saved.name || settings.COMPANY_NAME,
    bookingUrl: saved.bookingUrl || (settings.BOOKING_URL ?? ''),
    logo: logo ? { src: `/logos/${logo.hash}.webp`, width: logo.width, height: logo.height } : null,
  };
}

export const readIdentity = async (db: Db<IdentityTables>, settings: Settings) =>
  withDefaults(settings, await savedFor(db, OWNER));

export async function readOwnersLogo(db: Db<IdentityTables>): Promise<Buffer | undefined> {
  const row = await rowOf(db, OWNER).select('logo').executeTakeFirst();
  return row?.logo ? Buffer.from(row.logo, 'base64') : undefined;
}

/** The logo is inside, so that a tablet holds it wherever it holds the event. */
export async function readEmployer(db: Db<IdentityTables>, eventId: number): Promise<Employer> {
  const row = await rowOf(db, employerOf(eventId)).selectAll().executeTakeFirst();
  const { name = '', logo } = JSON.parse(row?.fields ?? '{}') as Saved;
  return { name, logo: logo && row?.logo ? inline({ ...logo, base64: row.logo }) : null };
}

/** Changes only what is given, so two people who edit different things both keep their work. */
export async function saveChanges(
  store: Store<IdentityTables>,
  holder: string,
  { logo: file, ...changes }: Partial<IdentityFields> & { logo?: string | null },
): Promise<void> {
  const drawn = file ? await redrawLogo(file) : null;
  await store.transaction(async (trx) => {
    await store.lock(trx, `identity of ${holder}`);
    const before = await savedFor(trx, holder);
    const saved = { ...before, ...changes, figures: { ...before.figures, ...changes.figures } };
    if (file !== undefined) {
      saved.logo = drawn && {
        hash: hashOf(drawn.base64, 'hex').slice(0, 16),
        width: drawn.width,
        height: drawn.height,
      };
    }
    const row = {
      fields: JSON.stringify(saved),
      ...(file !== undefined && { logo: drawn?.base64 ?? null }),
    };
    await trx
      .insertInto('identities')
      .values({ holder, ...row })
      .onConflict((conflict) => conflict.column('holder').doUpdateSet(row))
      .execute();
  });
}
