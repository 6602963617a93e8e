import { Button } from '@mantine/core';
import { IconInbox, IconSearchOff } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { EmptyState } from '../parts/empty-state.tsx';
import type { Filters } from './filters.ts';
import type { InboxKind } from './kinds.ts';

const EMPTY_VIEWS: Partial<Record<string, [title: string, text: string]>> = {
  'book-interview': [
    'Nobody has passed yet',
    'Those who meet all of their opening’s rules appear here.',
  ],
  'needs-person': [
    'Nobody needs a person',
    'Those whom no call or email will take further appear here, until you change their status.',
  ],
  burst: ['None of these waits any more', 'They have all been released or erased.'],
  'awaiting-release': [
    'Nobody waits for release',
    'Applications from a kiosk or a poster go on only once you release them.',
  ],
};

interface Props {
  kind: InboxKind;
  filters: Filters;
  isFiltered: boolean;
}

export function EmptyInbox({ kind, filters, isFiltered }: Props) {
  const view =
    Object.keys(filters).length === 1
      ? (filters.outcome ?? filters.queue ?? (filters.burst && 'burst'))
      : undefined;
  const [title, text] = EMPTY_VIEWS[view ?? ''] ?? [
    `No ${kind.noun} matches`,
    'Try fewer words, or widen the filters.',
  ];
  if (isFiltered) {
    return (
      <EmptyState
        icon={IconSearchOff}
        title={title}
        actions={
          <Button component={Link} to={kind.path} variant="default">
            Show all {kind.noun}s
          </Button>
        }
      >
        {text}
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
