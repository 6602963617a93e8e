import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { Card } from '../../ui/card.tsx';
import { Time } from '../parts/time.tsx';
import classes from './record.module.css';

export function Timeline({ entries }: { entries: History['timeline'] }) {
  return (
    <Card title="Timeline">
      <ol className={classes.timeline}>
        {entries.map(({ at, summary, actor }, position) => (
          <li key={position}>
            {summary}
            <small>
              <Time at={at} />
              {actor && ` · ${actor}`}
            </small>
          </li>
        ))}
      </ol>
    </Card>
  );
}
