import { buffer } from 'node:stream/consumers';
import { APPLICATION_FIELDS, DETAIL_NAMES } from '../../contract/application-fields.ts';
import { extensionFor } from '../../contract/cv/file-name.ts';
import { MAX_RATING } from '../../contract/desk/inbox-filters.ts';
import { NEXT_STEP_LABELS } from '../../contract/follow-up/screening.ts';
import { mediaTypeOf } from '../../http/download.ts';
import { streamCv } from '../../records/cvs.ts';
import type { Application, Message } from '../../records/model.ts';
import { deskPathOf } from '../../records/present.ts';
import type { Services } from '../../services.ts';

export interface Note {
  /** Plain text. A provider that shows HTML must escape it. */
  text: string;
  /** Whether something that the provider holds is this note, however it has been wrapped. */
  isIn: (held: unknown) => boolean;
}

export interface CvFile {
  /** It has the reference and the start of the hash, by which it is known again. */
  name: string;
  type: string;
  read: () => Promise<Buffer<ArrayBuffer>>;
}

const SOURCES = { site: 'Website', poster: 'Poster', kiosk: 'Kiosk' };

export const sourceOf = ({ source, event }: Application | Message) =>
  event ? `${SOURCES[source]} at ${event.name}` : SOURCES[source];

/** Every line is marked, so that none can pass for one of ours. */
const quoted = (typed: string) => typed.replace(/^/gm, '> ');

function aboutApplication(application: Application): string[] {
  const { opening, outcome, rating, answers } = application;
  return [
    `Opening: ${opening?.title ?? 'General application'}`,
    `Outcome: ${outcome ? NEXT_STEP_LABELS[outcome] : 'Not screened yet'}`,
    `Rating: ${rating ? `${rating} of ${MAX_RATING}` : 'None'}`,
    '',
    // For a person whom the provider knows already, these reach it nowhere else.
    ...DETAIL_NAMES.flatMap((name) =>
      application[name] ? `${APPLICATION_FIELDS[name].label}: ${application[name]}` : [],
    ),
    ...answers.flatMap(({ question, answer }) => [
      '',
      question.text,
      answer === null ? 'Not answered' : quoted(answer),
    ]),
  ];
}

const aboutMessage = ({ name, message }: Message) => [`Name: ${name}`, '', quoted(message)];

export function noteOn({ publicUrl }: Services, record: Application | Message): Note {
  const heading = `Hirebell ${record.kind} ${record.reference}`;
  const lines = [
    heading,
    publicUrl() + deskPathOf(record),
    `Source: ${sourceOf(record)}`,
    ...(record.kind === 'message' ? aboutMessage(record) : aboutApplication(record)),
  ];
  return { text: lines.join('\n'), isIn: (held) => JSON.stringify(held).includes(heading) };
}

export const cvFileOf = ({ store }: Services, { cv, reference }: Application): CvFile | null =>
  cv && {
    name: `CV-${reference}-${cv.sha256.slice(0, 8)}${extensionFor(cv.format)}`,
    type: mediaTypeOf(cv),
    read: () => buffer(streamCv(store.db, cv)),
  };
