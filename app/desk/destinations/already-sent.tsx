import { Box } from '@mantine/core';
import { getSentTo } from '../../../server/contract/destinations/operations.ts';
import { Notice } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';

/** Empty if it went nowhere. */
export function stillHeldBy(sentTo: string[] = []): string {
  const where = new Intl.ListFormat('en-GB').format(sentTo);
  return where && `Already sent to ${where}. Erase it there too.`;
}

/** For an erase dialog: the systems that the erasure will not reach. */
export function AlreadySent(whom: { ids: string } | { email: string }) {
  const query = useOperation(getSentTo, { query: whom });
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
