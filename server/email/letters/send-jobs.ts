import * as z from 'zod/mini';
import { messagesFor } from '../../contract/messages/messages-for.ts';
import { mailAddress } from '../../contract/typed-text.ts';
import type { JobHandler } from '../../jobs/job.ts';
import { alreadyLocked, unlessErased } from '../../records/locked.ts';
import { addJob, recordJob } from '../../records/record-job.ts';
import type { Trx } from '../../store/store.ts';
import { stableId } from '../../tokens.ts';
import type { Mailer } from '../mailer.ts';
import { dropUnneededAttachments } from './attachments.ts';
import { calendarFile } from './calendar.ts';
import { describeMeeting, safeName } from './compose.ts';
import type { Context } from './context.ts';
import { lockAll } from './mailings.ts';
import { findLetter, release, withholdIfOvertaken, type FoundLetter } from './release.ts';
import type { LetterTables } from './tables.ts';

export const LETTER_LABEL = 'The email from staff';
export const INTERVIEWER_LABEL = 'The interviewer’s calendar invitation';

const payloadSchema = z.object({ id: z.string() });

const replyToOf = ({ mailing: { user_id, sender, reply_to } }: FoundLetter) =>
  reply_to ? { name: user_id === null ? '' : sender, address: reply_to } : undefined;

function calendarFor(company: string, found: FoundLetter, recipient: string, summary: string) {
  const { id, meeting, mailing, application } = found;
  if (!meeting) return undefined;
  const organizer = {
    name: replyToOf(found)?.name || company,
    email: mailing.reply_to ?? meeting.interviewer,
  };
  const attendees = [mailAddress(application.email), meeting.interviewer];
  const stamp = new Date(mailing.send_at);
  return calendarFile({ id, meeting, summary, organizer, attendees, stamp }, recipient);
}

/** Marks it as sent, and says so in the timeline of each application that it answers. */
export async function noteSent(
  context: Context,
  trx: Trx<LetterTables>,
  found: FoundLetter,
  at: Date,
) {
  const { id, letter, statuses, mailing } = found;
  await trx
    .updateTable('letters')
    .set({ sent_at: at.toISOString() })
    .where('id', '=', id)
    .execute();
  for (const key of Object.keys(statuses)) {
    if (!(await context.records.find(trx, 'application', key))) continue;
    const { note } = alreadyLocked({ now: () => at }, trx, key);
    await note('letter-sent', `The email “${letter.subject}” was sent.`, mailing.sender);
  }
}

export function letterJob(context: Context, mailer: Mailer): JobHandler {
  const { store, now } = context;
  return recordJob(context, {
    label: () => LETTER_LABEL,
    concurrency: 4,
    async run(key, { payload }) {
      const { id } = payloadSchema.parse(payload);
      const found = await findLetter(context, store.db, id);
      if (!found || found.sent_at) return;
      const { letter, mailing, application, meeting, statuses } = found;
      // Retry makes a job due at once, and must not cut the time to undo short.
      if (new Date(mailing.send_at) > now()) return { runAgainAt: new Date(mailing.send_at) };
      if (!(await release(context, found))) return;

      const to = mailAddress(application.email);
      const company = await context.company(store.db);
      const { interviewWith } = messagesFor(letter.locale).letters;
      await mailer.send(id, [to], letter, {
        replyTo: replyToOf(found),
        icalEvent: calendarFor(company, found, to, interviewWith({ company })),
        attachments: await store.db
          .selectFrom('mailing_attachments')
          .select(['name as filename', 'bytes as content'])
          .where('mailing_key', '=', mailing.key)
          .execute(),
      });
      await store.transaction(async (trx) => {
        await lockAll(context, trx, Object.keys(statuses));
        if (!(await findLetter(context, trx, id))) return;
        await noteSent(context, trx, found, now());
        const locked = alreadyLocked(context, trx, key);
        if (meeting)
          await addJob(context, locked, 'interviewer-letter', { payload: { id }, once: id });
      });
      return dropUnneededAttachments(store.db);
    },
  });
}

/** Follows the applicant's email, so that no calendar holds an interview that nobody was asked to. */
export function interviewerJob(context: Context, mailer: Mailer): JobHandler {
  const { store, publicUrl } = context;
  return recordJob(context, {
    label: () => INTERVIEWER_LABEL,
    async run(key, { payload }) {
      const found = await findLetter(context, store.db, payloadSchema.parse(payload).id);
      if (!found?.meeting) return;
      await withholdIfOvertaken(context, store.db, found);
      const { id, meeting, application } = found;
      const subject = `Interview: ${safeName(application.name) || application.reference}`;
      const url = `${publicUrl()}/desk/applications/${application.id}`;
      const blocks = [describeMeeting(meeting, 'en'), { label: 'Open the application', url }];
      await mailer.send(
        stableId(id, 'interviewer'),
        [meeting.interviewer],
        { subject, blocks },
        {
          replyTo: replyToOf(found),
          icalEvent: calendarFor(
            await context.company(store.db),
            found,
            meeting.interviewer,
            subject,
          ),
        },
      );
      await unlessErased(context, key, ({ note }) =>
        note('email-sent', `${INTERVIEWER_LABEL} was sent.`),
      );
    },
  });
}
