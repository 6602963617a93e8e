import { EMAIL } from '../contract/follow-up/service-health.ts';
import { defineFeature } from '../define-feature.ts';
import { clearFault } from '../jobs/faults.ts';
import type { Locked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { applicantEmailJob, applicantEmailLabel, queueApplicantEmail } from './applicant-email.ts';
import { discloseEmail } from './disclose.ts';
import { createMailer } from './mailer.ts';
import { emailSettingsSchema } from './settings.ts';
import { alertStaff, CLAIM_MS, STAFF_ALERT_LABEL, staffAlertJob } from './staff-alerts.ts';
import { STAFF_ADDRESS_FAULT } from './staff-mail.ts';
import { queueStaffNotice, STAFF_NOTICE_JOB, staffNoticeJob } from './staff-notice.ts';
import type { EmailTables } from './tables.ts';

const jobKinds = {
  'applicant-email': { label: applicantEmailLabel, service: EMAIL },
  'staff-alert': { label: () => STAFF_ALERT_LABEL, service: EMAIL },
  [STAFF_NOTICE_JOB]: { label: () => 'The notice to staff', service: EMAIL },
};

async function erased({ trx, key }: Locked<EmailTables>) {
  for (const table of ['mailbox_uses', 'staff_alerts'] as const) {
    await trx.deleteFrom(table).where('submission_key', '=', key).execute();
  }
}

export const email = defineFeature({
  settings: emailSettingsSchema,
  create(services: Services<EmailTables>, { SMTP_URL, MAIL_FROM, STAFF_EMAILS }) {
    const { store, lookups, publicUrl } = services;
    if (!SMTP_URL) {
      return {
        jobKinds,
        discloses: discloseEmail,
        on: { erased },
        start: () => clearFault(store.db, STAFF_ADDRESS_FAULT),
      };
    }
    const sender = { identity: () => lookups.identity(store.db), from: MAIL_FROM, publicUrl };
    const mailer = createMailer(SMTP_URL, sender);
    const staffAddresses = async (db: Db) => STAFF_EMAILS ?? lookups.staffEmails(db);
    const context = { ...services, mailer, staffAddresses };
    return {
      jobKinds,
      discloses: discloseEmail,
      timeLimits: {
        staff_alerts: { created_at: 0, sent_at: 0, claimed_until: CLAIM_MS },
        mailbox_uses: { first_at: 0 },
      },
      jobs: {
        'applicant-email': applicantEmailJob(context),
        'staff-alert': staffAlertJob(context),
        [STAFF_NOTICE_JOB]: staffNoticeJob(context),
      },
      on: {
        async received(locked, { kind, sender, stamps }) {
          const isFromKiosk = sender.kind === 'tablet' || stamps.tabletId !== undefined;
          await alertStaff(context, locked, kind, isFromKiosk ? 'kiosk' : 'site');
          if (kind === 'application') await queueApplicantEmail(context, locked, 'receipt');
        },
        async screened(locked, { nextStep }) {
          if (nextStep !== 'person-reviews') await queueApplicantEmail(context, locked, nextStep);
        },
        writingOffered: (locked) => queueApplicantEmail(context, locked, 'questions'),
        callInDoubt: (locked) => alertStaff(context, locked, 'unknown-call'),
        erasureRequested: (locked) => alertStaff(context, locked, 'erasure-request'),
        erased,
      },
      provides: {
        tellStaff: (db, notice) => queueStaffNotice(context, db, notice),
        emailSetup: async () => ({ from: mailer.from(), staff: await staffAddresses(store.db) }),
      },
      pageData: () => ({ services: { email: true } }),
      start: () => [`  Email  on, from ${mailer.from()}`],
    };
  },
});
