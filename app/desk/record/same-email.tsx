import { Button, Group } from '@mantine/core';
import { Link, useLocation } from 'react-router-dom';
import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { StatusTag } from '../inbox/status.tsx';
import { Time } from '../parts/time.tsx';
import { capitalised } from '../wording.ts';

/** Links to the records with this email. They are never merged: two people can share an address, and one can apply twice. */
export function SameEmail({ id, records }: { id: number; records: History['sameEmail'] }) {
  const { search } = useLocation();
  if (records.length < 2) return null;
  const openKind = records.find((record) => record.id === id)?.kind;
  return (
    <Group
      component="nav"
      gap={6}
      mah="7.5rem"
      c="dimmed"
      fz={13}
      style={{ overflowY: 'auto' }}
      aria-label="From the same address"
    >
      <span>Same email</span>
      {records.map(({ kind, id: otherId, name, status, receivedAt }) => (
        <Button
          component={Link}
          key={otherId}
          to={`/desk/${kind}s/${otherId}${kind === openKind ? search : ''}`}
          variant="default"
          size="xs"
          radius="xl"
          pr={5}
          fw={otherId === id ? 600 : 400}
          bd={otherId === id ? '1px solid var(--action)' : undefined}
          rightSection={<StatusTag status={status} />}
          title={name}
          aria-current={otherId === id}
        >
          <span>
            {capitalised(kind)} {otherId}, <Time at={receivedAt} isBrief />
          </span>
        </Button>
      ))}
    </Group>
  );
}
