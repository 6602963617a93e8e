import {
  getBrief,
  getCallingDays,
  getOverview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { useStaff } from '../use-staff.ts';
import { BriefEditor } from './brief-editor.tsx';
import { BriefText } from './brief-text.tsx';
import { CallingDaysCard } from './calling-days-card.tsx';
import { ReleaseList } from './release-list.tsx';
import { ReviewList } from './review-list.tsx';
import { Rules } from './rules.tsx';
import { Services } from './services.tsx';

export default function FollowUpSection() {
  const overview = useOperation(getOverview, {}, LIVE);
  const brief = useOperation(getBrief);
  const days = useOperation(getCallingDays);
  const { isOwner } = useStaff();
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
        <QueryResult query={brief}>
          {(saved) => (
            <>
              {isOwner ? (
                <BriefEditor saved={saved} />
              ) : (
                <Card
                  title="The call"
                  description="What the AI recruiter says and asks. Only an owner can change this."
                >
                  <BriefText brief={saved} />
                </Card>
              )}
              <Rules brief={saved} />
            </>
          )}
        </QueryResult>
      )}
      {overview.data?.calls && (
        <QueryResult query={days}>{(saved) => <CallingDaysCard saved={saved} />}</QueryResult>
      )}
    </Page>
  );
}
