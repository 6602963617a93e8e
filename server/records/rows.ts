import type { Selectable } from 'kysely';
import {
  byField,
  DETAIL_NAMES,
  type DetailName,
  type Details,
} from '../contract/application-fields.ts';
import type { CvFormat } from '../contract/cv/detect-format.ts';
import { withTables, type Db } from '../store/store.ts';
import type { RecordTables, SubmissionKind } from '../store/tables/records.ts';
import type { StoredAnswer } from './answers.ts';
import type { Application, FilledForm, Message } from './model.ts';
import type { FeatureColumns } from './selection.ts';

/** Opens the tables that only this folder may use. */
export const withRecords = (db: Db) => withTables<RecordTables>(db);

export const tableOf = (kind: SubmissionKind) => `${kind}s` as const;

/** The details that have a column of their own name. Every other one is in `more_fields`. */
const COLUMN_DETAILS: string[] = ['name', 'email', 'phone', 'linkedin', 'role'];

type Row<Table extends keyof RecordTables> = Selectable<RecordTables[Table]> &
  FeatureColumns & { sameEmailCount: number };

export interface CvColumns {
  cvId: number | null;
  cvName: string;
  size: number;
  sha256: string;
  format: CvFormat;
}

const parseObject = <Value>(json: string | null) =>
  JSON.parse(json ?? '{}') as Record<string, Value>;

const sentencesIn = (json: string | null) => (JSON.parse(json ?? '[]') as string[]).join(' ');

export function detailColumns(details: Partial<Record<DetailName, string | null>>) {
  const more = DETAIL_NAMES.filter((name) => details[name] && !COLUMN_DETAILS.includes(name));
  return {
    linkedin: details.linkedin || null,
    role: details.role || null,
    more_fields: more.length > 0 ? JSON.stringify(details, more) : null,
  };
}

const sourceOf = (row: Pick<Row<'messages'>, 'tablet_id' | 'event_id'>): Message['source'] =>
  row.tablet_id ? 'kiosk' : row.event_id ? 'poster' : 'site';

function submitted(row: Row<'applications'> | Row<'messages'>) {
  const { id, key, reference, name, email, status, sequence, eventName, eventZone } = row;
  const { event_id: eventId, tablet_id: tabletId } = row;
  return {
    id,
    key,
    reference,
    name,
    email,
    emailNormalised: row.email_normalised,
    status,
    source: sourceOf(row),
    event: eventId !== null && eventName !== null ? { eventId, name: eventName } : null,
    eventZone,
    tablet: tabletId ? { tabletId, name: row.tabletName, sequence } : null,
    deviceZone: row.time_zone,
    capturedAt: row.captured_at,
    receivedAt: row.received_at,
    unknownFields: parseObject(row.unknown_fields),
    sameEmailCount: row.sameEmailCount,
  };
}

export const FORM_COLUMNS = [
  'tablet_id',
  'event_id',
  'opening_id',
  'opening_version',
  'locale',
  'call_consent_text',
  'call_consent_at',
  'unknown_fields',
] as const;

export function toFilledForm(
  row: Pick<Row<'applications'>, (typeof FORM_COLUMNS)[number]>,
  answers: StoredAnswer[] = [],
): FilledForm {
  const { opening_id: openingId, opening_version: version } = row;
  const { call_consent_text: text, call_consent_at: at } = row;
  return {
    source: sourceOf(row),
    opening: openingId && version ? { openingId, version } : null,
    answers,
    locale: row.locale ?? 'en',
    callConsent: text && at ? { text, at } : null,
    unknownFields: parseObject(row.unknown_fields),
  };
}

export function toApplication(
  row: Row<'applications'> & CvColumns,
  answers?: StoredAnswer[],
): Application {
  const { openingTitle: title, cvId: id, size, sha256, format } = row;
  const form = toFilledForm(row, answers);
  const columns: Partial<Record<DetailName, unknown>> = row;
  const more = parseObject(row.more_fields);
  return {
    kind: 'application',
    ...(byField(DETAIL_NAMES, (name) => more[name] ?? columns[name] ?? null) as Details),
    ...submitted(row),
    ...form,
    opening: form.opening && title ? { ...form.opening, title } : null,
    phoneCountry: row.phone_country,
    phoneE164: row.phone_e164,
    rating: row.rating,
    cv: id === null ? null : { id, name: row.cvName, size, sha256, format },
    erasureRequestedAt: row.erasureRequestedAt,
    outcome: row.outcome,
    needsPerson: row.need === '' ? sentencesIn(row.outcomeReasons) : row.need,
  };
}

export function toMessage(row: Row<'messages'>): Message {
  return { kind: 'message', ...submitted(row), message: row.message };
}
