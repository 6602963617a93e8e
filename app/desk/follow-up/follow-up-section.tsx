import { getBrief, getOverview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { LIVE, useQuery } from '../use-query.ts';
import { BriefEditor } from './brief-editor.tsx';
import { NeedingPerson } from './needing-person.tsx';
import { ReleaseList } from './release-list.tsx';
import { Services } from './services.tsx';

export default function FollowUpSection() {
  const overview = useQuery(getOverview, {}, LIVE);
  const brief = useQuery(getBrief);
  return (
    <Page
      title="Follow-up"
      description="What happens after someone applies: the call, the emails and your ATS."
    >
      <Loaded query={overview}>
        {(data) => (
          <>
            <Services overview={data} />
            {data.needingPerson.total > 0 && <NeedingPerson list={data.needingPerson} />}
            {data.calls && <ReleaseList list={data.awaitingRelease} />}
          </>
        )}
      </Loaded>
      {overview.data && <Loaded query={brief}>{(saved) => <BriefEditor saved={saved} />}</Loaded>}
    </Page>
  );
}
