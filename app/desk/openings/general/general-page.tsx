import { Link } from 'react-router-dom';
import { getBrief } from '../../../../server/contract/follow-up/staff-operations.ts';
import { BriefEditor } from '../../follow-up/brief-editor.tsx';
import { Page } from '../../parts/page.tsx';
import { QueryResult } from '../../parts/query-result.tsx';
import { OCCASIONAL, useOperation } from '../../use-operation.ts';

export function GeneralPage() {
  const brief = useOperation(getBrief, {}, OCCASIONAL);
  return (
    <Page title="General application" description={<Link to="/desk/openings">All openings</Link>}>
      <QueryResult query={brief}>{(saved) => <BriefEditor saved={saved} />}</QueryResult>
    </Page>
  );
}
