import { Button, Group, NativeSelect } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import {
  listAudit,
  type AuditAction,
  type AuditTopic,
} from '../../../server/contract/desk/audit.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import type { Tone } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { useOperation } from '../use-operation.ts';
import { capitalised, counted } from '../wording.ts';

const TOPICS: { value: AuditTopic; label: string }[] = [
  { value: 'data', label: 'Exports and erasures' },
  { value: 'accounts', label: 'Sign-ins and accounts' },
  { value: 'cvs', label: 'CVs viewed and downloaded' },
];

const TONES: Partial<Record<AuditAction, Tone>> = {
  erasure: 'danger',
  restore: 'accent',
  account: 'accent',
};

const retentionLine = (days: number | null) =>
  days === null
    ? 'Applications and messages are kept until someone erases them. To erase them after a while, set RETENTION_DAYS on the server.'
    : `Applications and messages are erased ${counted(days, 'day')} after they arrive.`;

export function AuditPanels() {
  const [topic, setTopic] = useState<AuditTopic>('data');
  const [cursors, setCursors] = useState<string[]>([]);
  const audit = useOperation(
    listAudit,
    { query: { topic, cursor: cursors.at(-1) } },
    { placeholderData: keepPreviousData },
  );
  return (
    <QueryResult query={audit}>
      {({ items, next, retentionDays }) => (
        <>
          <Card title="Retention" description={retentionLine(retentionDays)} />
          <Card
            title="Audit record"
            description={items.length === 0 && 'Nothing yet.'}
            actions={
              <NativeSelect
                aria-label="What to show"
                data={TOPICS}
                value={topic}
                onChange={({ currentTarget }) => {
                  setTopic(currentTarget.value as AuditTopic);
                  setCursors([]);
                }}
              />
            }
          >
            {items.length > 0 && (
              <List>
                {items.map(({ auditId, at, action, actor, summary }) => (
                  <ListItem
                    key={auditId}
                    title={summary}
                    detail={
                      <>
                        {actor} · <Time at={at} />
                      </>
                    }
                  >
                    {action !== 'cv-download' && (
                      <Tag tone={TONES[action]}>{capitalised(action)}</Tag>
                    )}
                  </ListItem>
                ))}
              </List>
            )}
            {(next !== null || cursors.length > 0) && (
              <Group gap="xs" justify="flex-end">
                <Button
                  variant="default"
                  size="xs"
                  disabled={cursors.length === 0}
                  onClick={() => setCursors(cursors.slice(0, -1))}
                >
                  Newer
                </Button>
                <Button
                  variant="default"
                  size="xs"
                  disabled={!next}
                  onClick={() => next && setCursors([...cursors, next])}
                >
                  Older
                </Button>
              </Group>
            )}
          </Card>
        </>
      )}
    </QueryResult>
  );
}
