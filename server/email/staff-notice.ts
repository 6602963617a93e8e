import * as z from 'zod/mini';
import type { JobHandler } from '../jobs/job.ts';
import { RETRIES_OVER_THREE_DAYS } from '../jobs/retry-delays.ts';
import type { StaffNotice } from '../lookups.ts';
import type { Db } from '../store/store.ts';
import { stableId } from '../tokens.ts';
import type { Context } from './context.ts';
import { mailStaff } from './staff-mail.ts';

export const STAFF_NOTICE_JOB = 'staff-notice';

const noticeSchema = z.object({ once: z.string(), subject: z.string(), text: z.string() });

export const queueStaffNotice = ({ jobs }: Context, db: Db, notice: StaffNotice) =>
  jobs.add(db, {
    type: STAFF_NOTICE_JOB,
    payload: notice,
    isOutbound: true,
    onceKey: `${STAFF_NOTICE_JOB}:${notice.once}`,
  });

export function staffNoticeJob(context: Context): JobHandler {
  return {
    retryDelaysMs: RETRIES_OVER_THREE_DAYS,
    async run({ payload }) {
      const { once, subject, text } = noticeSchema.parse(payload);
      const to = await context.staffAddresses(context.store.db);
      if (to.length === 0) return;
      const blocks = [text, { label: 'Open the desk', url: `${context.publicUrl()}/desk` }];
      await mailStaff(context, stableId(STAFF_NOTICE_JOB, once), to, { subject, blocks });
    },
  };
}
