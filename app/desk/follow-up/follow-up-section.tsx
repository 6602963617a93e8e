import {
  getCallingDays,
  getOverview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { CallingDaysCard } from './calling-days-card.tsx';
import { ReleaseList } from './release-list.tsx';
import { ReviewList } from './review-list.tsx';
import { Services } from './services.tsx';

export default function FollowUpSection() {
  const overview = useOperation(getOverview, {}, LIVE);
  const days = useOperation(getCallingDays);
  return (
    <Page
      title="Follow-up"
      description="What happens after someone applies: the call, the emails and your ATS."
    >
      <QueryResult query={overview}>
        {(data) => (
          <>
            <Services overview={data} />
            {data.needingPerson.total > 0 && <ReviewList list={data.needingPerson} />}
            {data.calls && <ReleaseList list={data.awaitingRelease} />}
          </>
        )}
      </QueryResult>
      {overview.data?.calls && (
        <QueryResult query={days}>{(saved) => <CallingDaysCard saved={saved} />}</QueryResult>
      )}
    </Page>
  );
}
