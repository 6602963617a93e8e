import type { ApplicationItem } from '../../../server/contract/desk/inbox-records.ts';
import type { NextStep } from '../../../server/contract/follow-up/screening.ts';
import { Tag } from '../parts/tag.tsx';

export const OUTCOME_LABELS: Record<NextStep, string> = {
  'book-interview': 'Passed',
  'request-information': 'Incomplete',
  'person-reviews': 'For review',
};

/** Someone can pass and still need a person, such as when their invitation could not be sent. */
export function OutcomeTags(props: Partial<Pick<ApplicationItem, 'outcome' | 'needsPerson'>>) {
  const { outcome, needsPerson } = props;
  const isSaidByNeed = outcome === 'person-reviews' && needsPerson;
  return (
    <>
      {outcome && !isSaidByNeed && (
        <Tag tone={outcome === 'book-interview' ? 'success' : 'neutral'}>
          {OUTCOME_LABELS[outcome]}
        </Tag>
      )}
      {needsPerson && <Tag tone="accent">Needs a person</Tag>}
    </>
  );
}
