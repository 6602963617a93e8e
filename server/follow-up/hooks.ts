import type { RecordHooks } from '../records/hooks.ts';
import { queueForgetting } from '../screening/calls/forget-job.ts';
import { beginScreening, findScreening, queueDecision } from '../screening/calls/screening.ts';
import type { Context } from './context.ts';
import { queueApplicantEmail } from '../email/applicant-email.ts';
import { alertStaff } from '../email/staff-alerts.ts';
import { alreadyLocked, applicationOf } from './records.ts';
import { queueWebhook } from '../destinations/webhook/topics.ts';

const TABLES_BY_KEY = [
  'screenings',
  'call_attempts',
  'call_stops',
  'erasure_requests',
  'mailbox_uses',
  'staff_alerts',
] as const;

export function followUpHooks(context: Context): Partial<RecordHooks> {
  const now = () => context.now().toISOString();
  return {
    async stored(trx, { kind, key, sender, stamps }) {
      const locked = alreadyLocked(context, trx, key);
      await queueWebhook(context, locked, { type: `${kind}.received`, at: now() });
      const isFromKiosk = sender.kind === 'tablet' || stamps.tabletId !== undefined;
      await alertStaff(context, locked, kind, isFromKiosk ? 'kiosk' : 'site');
      if (kind === 'message') return;
      await queueApplicantEmail(context, locked, 'receipt');
      if (!context.calling) return;
      await beginScreening(
        context,
        locked,
        await applicationOf(trx, key).executeTakeFirstOrThrow(),
      );
    },

    async cvAdded(trx, { id, submissionKey: key, origin, isCurrent }) {
      // A second upload by a kiosk's QR code may be the next person's, so it stays in the desk.
      if (origin === 'form' || (origin === 'kiosk-link' && !isCurrent)) return;
      // A CV that is ahead of its application is announced with it.
      if (!(await applicationOf(trx, key).executeTakeFirst())) return;
      const locked = alreadyLocked(context, trx, key);
      await queueWebhook(context, locked, { type: 'application.cv_added', at: now(), cvId: id });
      const wasAskedFor =
        isCurrent && (await findScreening(trx, key))?.next_step === 'request-information';
      if (wasAskedFor) await queueDecision(context, locked);
    },

    async erasing(trx, key) {
      await queueForgetting(context, trx, key);
      for (const table of TABLES_BY_KEY) {
        await trx.deleteFrom(table).where('submission_key', '=', key).execute();
      }
    },
  };
}
