import { Button, Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import {
  releaseCalls,
  type Overview,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { Card } from '../../ui/card.tsx';
import { Time } from '../parts/time.tsx';
import { write } from '../write.ts';
import classes from './follow-up.module.css';

const calls = (count: number) => `${count} ${count === 1 ? 'call' : 'calls'}`;

export function ReleaseList({ list: { total, items } }: { list: Overview['awaitingRelease'] }) {
  const [ticked, setTicked] = useState<number[]>([]);
  const all = items.map(({ applicationId }) => applicationId);
  const chosen = all.filter((id) => ticked.includes(id));

  const release = useMutation({
    mutationFn: async () => {
      const { count } = await write(releaseCalls, { json: { applicationIds: chosen } });
      setTicked([]);
      const left = chosen.length - count;
      const rest =
        left > 0 ? ` ${calls(left)} had been released already, or cannot be placed.` : '';
      showToast({
        kind: 'success',
        title: `${calls(count)} released`,
        message: `Each is placed in its applicant's daytime, on a calling day.${rest}`,
      });
    },
    meta: { failureTitle: 'Nothing was released' },
  });

  const why = 'Applications from a kiosk or a poster are called only once you release them.';
  if (total === 0)
    return <Card title="Waiting for release" description={`${why} None is waiting.`} />;

  const button = (
    <Button
      disabled={chosen.length === 0}
      loading={release.isPending}
      onClick={() => release.mutate()}
    >
      Release {chosen.length > 0 ? calls(chosen.length) : 'calls'}
    </Button>
  );
  return (
    <Card title={`Waiting for release (${total})`} description={why} actions={button}>
      <Checkbox
        size="md"
        label={total > items.length ? `Select the first ${items.length}` : 'Select all'}
        checked={chosen.length === all.length}
        indeterminate={chosen.length > 0 && chosen.length < all.length}
        onChange={(event) => setTicked(event.currentTarget.checked ? all : [])}
      />
      <ul className={`${classes.releases} ${classes.scrolls}`}>
        {items.map(({ applicationId: id, name, reference, eventName, source, receivedAt }) => (
          <li key={id}>
            <Checkbox
              size="md"
              aria-label={`Select ${name}, ${reference}`}
              checked={chosen.includes(id)}
              onChange={(event) =>
                setTicked(
                  event.currentTarget.checked
                    ? [...chosen, id]
                    : chosen.filter((other) => other !== id),
                )
              }
            />
            <Link to={`/desk/applications/${id}`}>{name}</Link>
            <span className={classes.muted}>
              {source === 'kiosk' ? 'Kiosk' : 'Poster'}
              {eventName && ` · ${eventName}`} · <Time at={receivedAt} isBrief />
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
