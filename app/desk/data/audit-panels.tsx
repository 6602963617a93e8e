import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { listAudit } from '../../../server/contract/desk/audit.ts';
import { Item, ItemList } from '../parts/item-list.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Panel } from '../parts/panel.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { useQuery } from '../use-query.ts';
import { capitalised, counted } from '../wording.ts';

const TONES = { export: 'neutral', erasure: 'danger', restore: 'accent' } as const;

const retentionLine = (days: number | null) =>
  days === null
    ? 'Applications and messages are kept until someone erases them. To erase them after a while, set RETENTION_DAYS on the server.'
    : `Applications and messages are erased ${counted(days, 'day')} after they arrive.`;

export function AuditPanels() {
  const [cursors, setCursors] = useState<string[]>([]);
  const audit = useQuery(listAudit, { query: { cursor: cursors.at(-1) } }, { keepsPrevious: true });
  return (
    <Loaded query={audit}>
      {({ items, next, retentionDays }) => (
        <>
          <Panel title="Retention" description={retentionLine(retentionDays)} />
          <Panel
            title="Who exported and erased"
            description={items.length === 0 && 'Nobody has yet.'}
          >
            {items.length > 0 && (
              <ItemList>
                {items.map(({ auditId, at, action, actor, summary }) => (
                  <Item
                    key={auditId}
                    title={summary}
                    detail={
                      <>
                        {actor} · <Time at={at} />
                      </>
                    }
                  >
                    <Tag tone={TONES[action]}>{capitalised(action)}</Tag>
                  </Item>
                ))}
              </ItemList>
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
          </Panel>
        </>
      )}
    </Loaded>
  );
}
