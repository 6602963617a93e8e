import { APPLICATION_FIELDS, DETAIL_NAMES } from '../contract/application-fields.ts';
import { extensionFor } from '../contract/cv/file-name.ts';
import { linkedinUrl, mailAddress } from '../contract/typed-text.ts';
import type { Application, Message } from '../records/model.ts';
import type { WithNotes } from './batches.ts';
import { splitName } from '../contract/split-name.ts';

export type Cell = string | number | Date | null;

/** Imports are mapped by heading or by place, so a new column goes at the end. */
export interface Column<Row> {
  heading: string;
  /** In characters, for a workbook. */
  width: number;
  cell: (row: Row) => Cell;
}

export type ApplicationRow = WithNotes<Application>;
type MessageRow = WithNotes<Message>;

export const E164_HEADING = 'Phone (E.164)';

const column = <Row>(heading: string, width: number, cell: (row: Row) => Cell): Column<Row> => ({
  heading,
  width,
  cell,
});

const time = (iso?: string | null) => (iso ? new Date(iso) : null);

/** Unique by its number, safe on every file system, and with the extension that opens it. */
export function cvPathOf({ id, name, cv }: Application): string | null {
  if (!cv) return null;
  const words = name.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = Array.from([id, ...words].join('-')).slice(0, 50);
  return `cvs/${stem.join('')}${extensionFor(cv.format)}`;
}

const answerLines = ({ answers }: Application) =>
  answers
    .map(
      ({ question: { text }, answer }) =>
        `${text}${/[?:]$/.test(text) ? '' : ':'} ${answer ?? '(not answered)'}`,
    )
    .join('\n');

type AnyRow = ApplicationRow | MessageRow;

const PERSON: Column<AnyRow>[] = [
  column('Number', 9, (row) => row.id),
  column('Reference', 12, (row) => row.reference),
  column('Name', 26, (row) => row.name),
  column('Given name', 16, (row) => splitName(row.name).given),
  column('Family name', 16, (row) => splitName(row.name).family),
  column('Email', 30, (row) => mailAddress(row.email)),
];

const HANDLING: Column<AnyRow>[] = [
  column('Event', 22, (row) => row.event?.name ?? null),
  column('Status', 12, (row) => row.status),
  column('Notes', 40, (row) => row.notes.map((note) => `${note.author}: ${note.text}`).join('\n')),
  column('Captured at (UTC)', 20, (row) => time(row.capturedAt)),
  column('Received at (UTC)', 20, (row) => time(row.receivedAt)),
];

const FIXED_COLUMNS: Column<ApplicationRow>[] = [
  ...PERSON,
  column('Phone', 18, (row) => row.phone),
  column(E164_HEADING, 16, (row) => row.phoneE164),
  column('LinkedIn', 34, (row) => row.linkedin && (linkedinUrl(row.linkedin) ?? row.linkedin)),
  column('Role', 22, (row) => row.role),
  column('Rating', 8, (row) => row.rating),
  ...HANDLING,
  column('Call consent', 13, (row) => (row.callConsent ? 'yes' : 'no')),
  column('Call consent at (UTC)', 21, (row) => time(row.callConsent?.at)),
  column('Call consent wording', 40, (row) => row.callConsent?.text ?? null),
  column('CV file', 34, cvPathOf),
  column('CV original name', 26, (row) => row.cv?.name ?? null),
  column('CV SHA-256', 20, (row) => row.cv?.sha256 ?? null),
  column('Opening', 26, (row) => row.opening?.title ?? null),
  column('Outcome', 20, (row) => row.outcome),
  column('Answers', 60, answerLines),
];

/** Every detail that has no column above gets one under its label. */
export const APPLICATION_COLUMNS = FIXED_COLUMNS.concat(
  DETAIL_NAMES.map((name) =>
    column<ApplicationRow>(APPLICATION_FIELDS[name].label, 24, (row) => row[name]),
  ).filter(({ heading }) => !FIXED_COLUMNS.some((fixed) => fixed.heading === heading)),
);

export const MESSAGE_COLUMNS: Column<MessageRow>[] = [
  ...PERSON,
  column('Message', 60, (row) => row.message),
  ...HANDLING,
];
