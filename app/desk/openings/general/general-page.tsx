import { Link } from 'react-router-dom';
import { getBrief } from '../../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../../ui/card.tsx';
import { Page } from '../../parts/page.tsx';
import { QueryResult } from '../../parts/query-result.tsx';
import { OCCASIONAL, useOperation } from '../../use-operation.ts';
import { useStaff } from '../../use-staff.ts';
import { BriefEditor } from './brief-editor.tsx';
import { BriefText } from './brief-text.tsx';
import { Rules } from './rules.tsx';

export function GeneralPage() {
  const brief = useOperation(getBrief, {}, OCCASIONAL);
  const { isOwner } = useStaff();
  return (
    <Page title="General application" description={<Link to="/desk/openings">All openings</Link>}>
      <QueryResult query={brief}>
        {(saved) => (
          <>
            {isOwner ? (
              <BriefEditor saved={saved} />
            ) : (
              <Card
                title="The screening"
                description="What an applicant who chose no opening is told and asked, in writing or on a call. Only an owner can change this."
              >
                <BriefText brief={saved} />
              </Card>
            )}
            <Rules brief={saved} />
          </>
        )}
      </QueryResult>
    </Page>
  );
}
