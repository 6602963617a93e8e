import { DECIDED_STATUSES } from '../contract/follow-up/screening.ts';
import type { Application } from '../records/model.ts';
import { statusSummary } from '../records/update.ts';
import type { Db } from '../store/store.ts';

/** A tablet's clock that shows an earlier time than this has been reset. */
export const EARLIEST_PLAUSIBLE = '2020';

/** When the form was filled in, if the device's clock can be believed, or else when it came. */
export const appliedAt = ({ capturedAt, receivedAt }: Application) =>
  capturedAt && capturedAt > EARLIEST_PLAUSIBLE && capturedAt < receivedAt
    ? capturedAt
    : receivedAt;

export interface History {
  wasInterviewed: boolean;
  answeredAt: string | undefined;
}

interface Entry {
  type: string;
  summary: string;
}

const DECISIONS = DECIDED_STATUSES.map(statusSummary);

/** A receipt is no answer. A conversation is, and so are a next step, an email and a decision. */
function isAnswer({ outcome }: Application, { type, summary }: Entry): boolean {
  if (type === 'next-step-chosen') return outcome !== 'person-reviews';
  if (type === 'status-changed') return DECISIONS.includes(summary);
  return type === 'call-ended' || type === 'letter-sent';
}

/** What their timelines tell of these applications, in the same order. */
export async function withHistories(db: Db, applications: Application[]) {
  const keys = applications.map(({ key }) => key);
  const entries = await db
    .selectFrom('timeline')
    .select(['submission_key as key', 'type', 'summary', 'at'])
    .where('submission_key', 'in', keys)
    .where('type', 'in', ['next-step-chosen', 'status-changed', 'call-ended', 'letter-sent'])
    .orderBy('at')
    .execute();
  return applications.map((application): Application & History => {
    const own = entries.filter(({ key }) => key === application.key);
    return {
      ...application,
      wasInterviewed: own.some(({ summary }) => summary === statusSummary('interview')),
      answeredAt: own.find((entry) => isAnswer(application, entry))?.at,
    };
  });
}
