import {
  getCallingDays,
  getOverview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { CallingDaysCard } from './calling-days-card.tsx';
import { Services } from './services.tsx';

export function ServicesPage() {
  const overview = useOperation(getOverview, {}, LIVE);
  const days = useOperation(getCallingDays);
  return (
    <Page
      title="Services"
      description="What happens after someone applies: the call, the emails and the webhook."
    >
      <QueryResult query={overview}>
        {(data) => <Services overview={data} days={days.data} />}
      </QueryResult>
      {overview.data?.calls && (
        <QueryResult query={days}>{(saved) => <CallingDaysCard saved={saved} />}</QueryResult>
      )}
    </Page>
  );
}
