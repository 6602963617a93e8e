import { getBrief, getOverview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { BriefEditor } from './brief-editor.tsx';
import { ReleaseList } from './release-list.tsx';
import { ReviewList } from './review-list.tsx';
import { Services } from './services.tsx';

export default function FollowUpSection() {
  const overview = useOperation(getOverview, {}, LIVE);
  const brief = useOperation(getBrief);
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
      {overview.data && (
        <QueryResult query={brief}>{(saved) => <BriefEditor saved={saved} />}</QueryResult>
      )}
    </Page>
  );
}
