import { Button, Group } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import {
  listHandovers,
  sendRecords,
  type HandoverView,
} from '../../../server/contract/destinations/operations.ts';
import { retryJob } from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import type { Tone } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';

const STATES: Record<HandoverView['state'], [label: string, tone: Tone]> = {
  'not-sent': ['Not sent', 'neutral'],
  waiting: ['On the way', 'neutral'],
  retrying: ['Delayed', 'accent'],
  sent: ['Sent', 'success'],
  failed: ['Failed', 'danger'],
  held: ['Held after a restore', 'accent'],
};

/** Something keeps it from setting off. */
const WAITING = ['Waiting', 'accent'] as const;

const SMALL = { size: 'compact-sm', variant: 'default' } as const;

function Handover({ id, handover }: { id: number; handover: HandoverView }) {
  const { name, title, state, isThere, url, problem, at, jobId, canSend } = handover;
  const canRetry = jobId !== null && ['retrying', 'failed', 'held'].includes(state);
  const send = useMutation({
    mutationFn: async () => {
      if (canRetry) await write(retryJob, { params: { id: jobId } });
      else await write(sendRecords, { params: { name }, json: { ids: [id] } });
    },
    meta: { failureTitle: `It was not sent to ${title}` },
  });
  const [word, tone] = state === 'waiting' && problem ? WAITING : STATES[state];
  const heading = (
    <Group component="span" gap={8}>
      {title} <Tag tone={tone}>{word}</Tag>
    </Group>
  );
  const detail = (
    <>
      {problem && <div>{problem}</div>}
      {isThere && state !== 'sent' && <div>The person is there, but not all of this has gone.</div>}
      {at && state === 'retrying' && 'Next try: '}
      {at && <Time at={at} />}
    </>
  );
  return (
    <ListItem title={heading} detail={detail}>
      <Group gap="xs">
        {url && (
          <Button
            {...SMALL}
            component="a"
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={`Open in ${title}`}
            rightSection={<IconExternalLink size={14} aria-hidden />}
          >
            Open
          </Button>
        )}
        {(canRetry || canSend) && (
          <Button
            {...SMALL}
            aria-label={canRetry ? `Retry: ${title}` : `Send to ${title}`}
            loading={send.isPending}
            onClick={() => send.mutate()}
          >
            {canRetry ? 'Retry' : 'Send'}
          </Button>
        )}
      </Group>
    </ListItem>
  );
}

/** A record's state in each ATS or CRM. With none set up, there is no card. */
export function HandoversPanel({ kind, id }: { kind: 'application' | 'message'; id: number }) {
  const query = useOperation(listHandovers, { params: { id } }, LIVE);
  if (!query.data?.items.length) return null;
  return (
    <Card title={kind === 'message' ? 'CRM' : 'Applicant tracking'}>
      <QueryResult query={query}>
        {({ items }) => (
          <List>
            {items.map((handover) => (
              <Handover key={handover.name} id={id} handover={handover} />
            ))}
          </List>
        )}
      </QueryResult>
    </Card>
  );
}
