import { Button } from '@mantine/core';
import { IconInbox, IconSearchOff } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../parts/empty-state.tsx';
import type { InboxKind } from './kinds.ts';

export function EmptyInbox({ kind, isFiltered }: { kind: InboxKind; isFiltered: boolean }) {
  if (isFiltered) {
    return (
      <EmptyState
        icon={IconSearchOff}
        title={`No ${kind.noun} matches`}
        actions={
          <Button component={Link} to={kind.path} variant="default">
            Show all {kind.noun}s
          </Button>
        }
      >
        Try fewer words, or widen the filters.
      </EmptyState>
    );
  }
  const form = kind.noun === 'application' ? '/find-work' : '/contact';
  return (
    <EmptyState
      icon={IconInbox}
      title={`No ${kind.noun}s yet`}
      actions={
        <>
          <Button component="a" href={form} target="_blank">
            Send a test {kind.noun}
          </Button>
          <Button component={Link} to="/desk/events" variant="default">
            Prepare a career fair
          </Button>
        </>
      }
    >
      They appear here by themselves, from the site and from your kiosks. What a tablet saves
      offline arrives when it is next online.
    </EmptyState>
  );
}
