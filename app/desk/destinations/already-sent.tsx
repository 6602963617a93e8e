import { Box } from '@mantine/core';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import { getSentTo } from '../../../server/contract/destinations/operations.ts';
import { groupsOf } from '../../../server/contract/groups-of.ts';
import { request } from '../../api/request.ts';
import { Notice } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useDeskQuery } from '../use-operation.ts';

/** Empty if it went nowhere. */
export function stillHeldBy(sentTo: string[]): string {
  const where = new Intl.ListFormat('en-GB').format(sentTo);
  return where && `Already sent to ${where}. Erase it there too.`;
}

type Whom = { ids: number[] } | { email: string };

async function findSentTo(whom: Whom, signal: AbortSignal) {
  const queries =
    'ids' in whom ? groupsOf(whom.ids, MAX_BATCH).map((ids) => ({ ids: ids.join() })) : [whom];
  const places = new Set<string>();
  for (const query of queries) {
    for (const place of (await request(getSentTo, { query, signal })).sentTo) places.add(place);
  }
  return { sentTo: [...places] };
}

/** For an erase dialog: the systems that the erasure will not reach. */
export function AlreadySent(whom: Whom) {
  const query = useDeskQuery({
    queryKey: [getSentTo.path, whom],
    queryFn: ({ signal }) => findSentTo(whom, signal),
  });
  // A spinner that comes and goes would move the dialog's buttons.
  if (!query.error && !query.data?.sentTo.length) return null;
  return (
    <Box mt="sm">
      <QueryResult query={query}>
        {({ sentTo }) => (
          <Notice title="Other systems keep their copy">{stillHeldBy(sentTo)}</Notice>
        )}
      </QueryResult>
    </Box>
  );
}
