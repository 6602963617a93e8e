import * as z from 'zod/mini';
import { tidyAddress } from '../contract/typed-text.ts';
import { JobFailure, type JobHandler } from '../jobs/job.ts';
import { applicantLink } from '../follow-up/applicant/link.ts';
import { readBrief } from '../screening/calls/brief.ts';
import { isDecidedByPerson, unclearQuestions } from '../screening/calls/next-step.ts';
import { mayBeCalled, viewScreening } from '../screening/calls/screening-view.ts';
import type { Context } from '../follow-up/context.ts';
import { addJob, submissionJob } from '../follow-up/jobs.ts';
import {
  applicationOf,
  currentCvOf,
  erasureRequestedAt,
  unlessErased,
  type Application,
  type Locked,
} from '../follow-up/records.ts';
import { stableId } from '../follow-up/tokens.ts';
import { informationLetter, interviewLetter, receiptLetter } from './applicant-letters.ts';
import { claimMailbox } from './mailbox.ts';
import type { Mailer } from './mailer.ts';
import type { Letter } from './render.ts';

const payloadSchema = z.object({
  letter: z.enum(['receipt', 'book-interview', 'request-information']),
});

type LetterName = z.infer<typeof payloadSchema>['letter'];

const LABELS: Record<LetterName, string> = {
  receipt: 'The receipt email',
  'book-interview': 'The interview invitation',
  'request-information': 'The request for more information',
};

export const applicantEmailLabel = (payload: unknown) =>
  LABELS[payloadSchema.parse(payload).letter];

export async function queueApplicantEmail(context: Context, locked: Locked, letter: LetterName) {
  if (!context.mailer) return;
  await addJob(context, locked, 'applicant-email', { payload: { letter }, once: letter });
}

const withheld = (why: string) => new JobFailure(`It was withheld: ${why}`, { isFinal: true });

export function applicantEmailJob(context: Context, mailer: Mailer): JobHandler {
  return submissionJob(context, {
    label: applicantEmailLabel,
    concurrency: 2,
    async run(key, { payload }) {
      const { letter: name } = payloadSchema.parse(payload);
      const email = await unlessErased(context, key, async (locked) => {
        const application = await applicationOf(locked.trx, key).executeTakeFirstOrThrow();
        if (await erasureRequestedAt(locked.trx, key))
          throw withheld('the applicant asked for erasure.');
        if (!(await claimMailbox(context, locked, application.email_normalised))) {
          throw withheld('too many applications have used this address lately.');
        }
        const to = tidyAddress(application.email).normalize('NFKC');
        return { to, letter: await compose(context, locked, application, name) };
      });
      if (!email) return;
      await mailer.send(stableId(key, name), [email.to], email.letter);
      await unlessErased(context, key, ({ note }) =>
        note('email-sent', `${LABELS[name]} was sent.`),
      );
    },
  });
}

async function compose(
  context: Context,
  { trx, key }: Locked,
  application: Application,
  name: LetterName,
): Promise<Letter> {
  const addressee = {
    company: context.company,
    reference: application.reference,
    link: await applicantLink(context, trx, application),
    hasCv: (await currentCvOf(trx, key).executeTakeFirst()) !== undefined,
  };
  const screening = await viewScreening(trx, application);
  if (name === 'receipt') return receiptLetter(addressee, mayBeCalled(screening));

  // An outage can hold a letter for days, and the world moves on meanwhile.
  if (screening?.nextStep !== name) throw withheld('the next step has changed since.');
  if (isDecidedByPerson(application.status))
    throw withheld('a person has taken the application further.');
  if (name === 'book-interview')
    return interviewLetter(addressee, (await readBrief(trx)).interviewUrl);
  const answers = screening.attempts.findLast(({ state }) => state === 'spoke')?.answers ?? [];
  return informationLetter(addressee, unclearQuestions(answers));
}
