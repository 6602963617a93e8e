import { UNDO_MS } from '../../contract/desk/letters.ts';
import { EMAIL } from '../../contract/follow-up/service-health.ts';
import { defineFeature } from '../../define-feature.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import { createMailer } from '../mailer.ts';
import { emailSettingsSchema } from '../settings.ts';
import { dropUnneededAttachments } from './attachments.ts';
import { discloseLetters } from './disclose.ts';
import { carryLetters } from './restore.ts';
import { letterRoutes } from './routes.ts';
import { INTERVIEWER_LABEL, interviewerJob, LETTER_LABEL, letterJob } from './send-jobs.ts';
import type { LetterTables } from './tables.ts';

/** The emails that staff write. */
export const letters = defineFeature({
  settings: emailSettingsSchema,
  create(services: Services<LetterTables>, { SMTP_URL, MAIL_FROM }) {
    const { store, lookups, publicUrl } = services;
    const context = { ...services, company: async (db: Db) => (await lookups.identity(db)).name };
    const sender = { identity: () => lookups.identity(store.db), from: MAIL_FROM, publicUrl };
    const mailer = SMTP_URL ? createMailer(SMTP_URL, sender) : undefined;
    return {
      routes: letterRoutes(context, mailer !== undefined),
      jobKinds: {
        letter: { label: () => LETTER_LABEL, service: EMAIL },
        'interviewer-letter': { label: () => INTERVIEWER_LABEL, service: EMAIL },
      },
      jobs: mailer && {
        letter: letterJob(context, mailer),
        'interviewer-letter': interviewerJob(context, mailer),
      },
      discloses: discloseLetters,
      on: {
        async erased({ trx, key }) {
          const own = trx.deleteFrom('letters').where('submission_key', '=', key);
          const { numDeletedRows } = await own.executeTakeFirstOrThrow();
          if (numDeletedRows > 0) await dropUnneededAttachments(trx);
        },
      },
      timeLimits: { mailings: { send_at: UNDO_MS }, letters: { sent_at: 0 } },
      restore: [
        {
          what: 'emails from staff',
          needsSameInstallation: true,
          carry: (restoring) => carryLetters(context, restoring),
        },
      ],
    };
  },
});
