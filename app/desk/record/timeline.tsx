import { Text, Timeline as Line } from '@mantine/core';
import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { Card } from '../../ui/card.tsx';
import { Time } from '../parts/time.tsx';

export function Timeline({ entries }: { entries: History['timeline'] }) {
  return (
    <Card title="Timeline">
      <Line bulletSize={9} lineWidth={1} active={entries.length - 1} color="var(--line-strong)">
        {entries.map(({ at, summary, actor }, position) => (
          <Line.Item key={position} mt={position && 10}>
            {summary}
            <Text c="dimmed" fz="xs">
              <Time at={at} />
              {actor && ` · ${actor}`}
            </Text>
          </Line.Item>
        ))}
      </Line>
    </Card>
  );
}
