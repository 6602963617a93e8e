import {
  MAX_SAME_EMAIL,
  type Application,
  type History,
  type Message,
} from '../contract/desk/inbox-records.ts';
import { notFound } from '../http/api-error.ts';
import type { Db } from '../store/store.ts';
import {
  applicationRows,
  messageRows,
  toApplicationItem,
  toMessageItem,
  type SubmittedRow,
} from './items.ts';

export async function readApplication(db: Db, id: number): Promise<Application> {
  const [row] = await applicationRows(db, [id]);
  if (!row) throw notFound('application');
  const { call_consent_text: text, call_consent_at: at } = row;
  return {
    ...toApplicationItem(row),
    ...(await readHistory(db, row)),
    phoneE164: row.phone_e164,
    callConsent: text && at ? { text, at } : null,
    cvFormat: row.format,
  };
}

export async function readMessage(db: Db, id: number): Promise<Message> {
  const [row] = await messageRows(db, [id]);
  if (!row) throw notFound('message');
  return { ...toMessageItem(row), ...(await readHistory(db, row)) };
}

async function readHistory(db: Db, row: SubmittedRow): Promise<History> {
  return {
    tablet: await readTablet(db, row),
    unknownFields: JSON.parse(row.unknown_fields ?? '{}') as Record<string, unknown>,
    notes: await db
      .selectFrom('notes')
      .select(['id as noteId', 'author', 'text', 'rating', 'created_at as createdAt'])
      .where('submission_key', '=', row.key)
      .orderBy('id')
      .execute(),
    timeline: await db
      .selectFrom('timeline')
      .select(['at', 'type', 'summary', 'actor'])
      .where('submission_key', '=', row.key)
      .orderBy('at')
      .orderBy('id')
      .execute(),
    sameEmail: await readSameEmail(db, row.email_normalised),
  };
}

async function readTablet(db: Db, { tablet_id: tabletId, sequence }: SubmittedRow) {
  if (!tabletId) return null;
  const paired = await db
    .selectFrom('tablets')
    .select('name')
    .where('tablet_id', '=', tabletId)
    .executeTakeFirst();
  return { tabletId, name: paired?.name ?? null, sequence };
}

async function readSameEmail(db: Db, email: string): Promise<History['sameEmail']> {
  const ofKind = async (kind: 'application' | 'message') => {
    const rows = await db
      .selectFrom(`${kind}s`)
      .select(['id', 'name', 'status', 'received_at as receivedAt'])
      .where('email_normalised', '=', email)
      .orderBy('id', 'desc')
      .limit(MAX_SAME_EMAIL)
      .execute();
    return rows.map((row) => ({ kind, ...row }));
  };
  return [...(await ofKind('application')), ...(await ofKind('message'))].sort(
    (a, b) => b.id - a.id,
  );
}
