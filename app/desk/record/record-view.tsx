import { ActionIcon, Box, Button, Group, Text, Title } from '@mantine/core';
import { IconArrowLeft, IconFileOff } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { Application, Message } from '../../../server/contract/desk/inbox-records.ts';
import type { InboxKind } from '../inbox/kinds.ts';
import { StatusMenu } from '../inbox/status.tsx';
import { useHeldKeys } from '../keyboard/type-ahead.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import type { Query } from '../use-operation.ts';
import { capitalised } from '../wording.ts';
import { EraseMenu } from './erase-menu.tsx';
import classes from './record.module.css';

interface ViewProps<Data> {
  kind: InboxKind;
  query: Query<Data>;
  children: (record: Data) => ReactNode;
}

export function RecordView<Data>({ kind, query, children }: ViewProps<Data>) {
  const { search } = useLocation();
  useHeldKeys(query.data ? 'shown' : query.error ? 'failed' : 'loading');
  if (query.error?.code === 'not-found') {
    return (
      <EmptyState
        icon={IconFileOff}
        title={`This ${kind.noun} is not here`}
        actions={
          <Button component={Link} to={kind.path + search} variant="default">
            Back to the list
          </Button>
        }
      >
        It has been erased, or the address is wrong.
      </EmptyState>
    );
  }
  return (
    <article className={classes.record} aria-label={capitalised(kind.noun)}>
      <QueryResult query={query}>{children}</QueryResult>
    </article>
  );
}

interface HeaderProps {
  kind: InboxKind;
  id: number;
  record: Application | Message;
  subtitle: (string | null | undefined)[];
  children?: ReactNode;
}

export function RecordHeader({ kind, id, record, subtitle, children }: HeaderProps) {
  const { search } = useLocation();
  const mark = useMutation({
    mutationFn: (status: string) => kind.setStatus([id], status),
    meta: { failureTitle: 'The status was not changed' },
  });
  const heading = useRef<HTMLHeadingElement>(null);
  // Otherwise Tab would lead through the rest of the list before it reached the record.
  useEffect(() => {
    if (!document.activeElement?.matches('input, select')) heading.current?.focus();
  }, []);

  return (
    <Group component="header" gap="xs">
      <ActionIcon
        component={Link}
        to={kind.path + search}
        variant="default"
        size="lg"
        aria-label="Back to the list"
      >
        <IconArrowLeft size={18} aria-hidden />
      </ActionIcon>
      <Box flex="1 1 14rem" miw={0}>
        <Title order={2} fz="1.5rem" lh={1.15} ref={heading} tabIndex={-1}>
          <bdi>{record.name}</bdi>
        </Title>
        <Text inherit c="dimmed">
          {subtitle.filter(Boolean).join(' · ')}
        </Text>
      </Box>
      <Group gap={8}>
        {children}
        <StatusMenu
          label={`Status: ${capitalised(record.status)}`}
          statuses={kind.statuses}
          current={record.status}
          onChoose={mark.mutate}
        />
        <EraseMenu kind={kind} id={id} record={record} />
      </Group>
    </Group>
  );
}
