import * as z from 'zod/mini';
import { isDecidedByPerson, mayBeCalled } from '../contract/follow-up/screening.ts';
import { mailAddress } from '../contract/typed-text.ts';
import { withheld, type JobHandler } from '../jobs/job.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import { addJob, recordJob } from '../records/record-job.ts';
import type { Context } from './context.ts';
import { stableId } from '../tokens.ts';
import {
  informationLetter,
  interviewLetter,
  questionsLetter,
  receiptLetter,
} from './applicant-letters.ts';
import { claimMailbox } from './mailbox.ts';
import { AddressRefused } from './refusals.ts';
import type { Letter } from './render.ts';
import type { EmailTables } from './tables.ts';

const payloadSchema = z.object({
  letter: z.enum(['receipt', 'questions', 'book-interview', 'request-information']),
});

type LetterName = z.infer<typeof payloadSchema>['letter'];

const LABELS: Record<LetterName, string> = {
  receipt: 'The receipt email',
  questions: 'The link to the written questions',
  'book-interview': 'The interview invitation',
  'request-information': 'The request for more information',
};

export const applicantEmailLabel = (payload: unknown) =>
  LABELS[payloadSchema.parse(payload).letter];

export async function queueApplicantEmail(
  context: Context,
  locked: Locked<EmailTables>,
  letter: LetterName,
) {
  await addJob(context, locked, 'applicant-email', { payload: { letter }, once: letter });
}

const MAILBOX_FULL = 'too many applications have used this address lately.';

export function applicantEmailJob(context: Context): JobHandler {
  return recordJob(context, {
    label: applicantEmailLabel,
    concurrency: 2,
    isAutomatic: true,
    async run(key, { payload }) {
      const { letter: name } = payloadSchema.parse(payload);
      const email = await unlessErased(context, key, async (locked) => {
        const application = await context.records.application(locked);
        if (application.erasureRequestedAt) throw withheld('the applicant asked for erasure.');
        if (!(await claimMailbox(context, locked, application.emailNormalised))) {
          throw withheld(MAILBOX_FULL);
        }
        const to = mailAddress(application.email);
        return { to, letter: await compose(context, locked, application, name) };
      });
      if (!email) return;
      await context.mailer.send(stableId(key, name), [email.to], email.letter);
      await unlessErased(context, key, ({ note }) =>
        note('email-sent', `${LABELS[name]} was sent.`),
      );
    },
    async onFailed(locked, reason, { payload }, failure) {
      if (failure instanceof AddressRefused || reason.endsWith(MAILBOX_FULL)) {
        await context.emit(locked, 'emailFailed', payloadSchema.parse(payload));
      }
    },
  });
}

async function compose(
  { lookups }: Context,
  { trx }: Locked<EmailTables>,
  application: Application,
  name: LetterName,
): Promise<Letter> {
  const shown = application.opening;
  const opening = shown && (await lookups.opening(trx, shown.openingId, shown.version));
  const addressee = {
    company: (await lookups.identity(trx)).name,
    reference: application.reference,
    link: await lookups.applicantLink(trx, application),
    lacksCv: application.cv === null && (opening?.cvRequired ?? true),
    locale: application.locale,
  };
  const screening = await lookups.screening(trx, application);
  const open = screening?.openQuestions ?? [];
  if (name === 'receipt') return receiptLetter(addressee, mayBeCalled(screening), open.length > 0);
  if (name === 'questions') {
    if (open.length === 0) throw withheld('no question is open any more.');
    return questionsLetter(addressee);
  }

  // An outage can hold a letter for days, and the world moves on meanwhile.
  if (screening?.nextStep !== name) throw withheld('the next step has changed since.');
  if (isDecidedByPerson(application.status))
    throw withheld('a person has taken the application further.');
  if (name === 'request-information') return informationLetter(addressee, open);
  return interviewLetter(addressee, (await lookups.conversation(trx, application)).bookingUrl);
}
