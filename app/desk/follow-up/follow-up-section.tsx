import { getOverview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { ReleaseList } from './release-list.tsx';
import { ReviewList } from './review-list.tsx';

export default function FollowUpSection() {
  const overview = useOperation(getOverview, {}, LIVE);
  return (
    <Page title="Follow-up" description="Who waits for a person, or for their call to be released.">
      <QueryResult query={overview}>
        {(data) => (
          <>
            {data.needingPerson.total > 0 && <ReviewList list={data.needingPerson} />}
            {data.calls && <ReleaseList list={data.awaitingRelease} />}
          </>
        )}
      </QueryResult>
    </Page>
  );
}
