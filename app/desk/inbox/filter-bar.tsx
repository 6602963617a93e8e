import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { Tag } from '../parts/tag.tsx';
import { capitalised } from '../wording.ts';
import classes from './filter-bar.module.css';
import { FILTER_NAMES, type Filters } from './filters.ts';
import type { InboxKind } from './kinds.ts';
import { SearchBox } from './search-box.tsx';

export interface EventChoice {
  eventId: number;
  name: string;
}

interface Props {
  kind: InboxKind;
  events: EventChoice[];
  filters: Filters;
  onChange: (change: Filters) => void;
  /** Shown at the end of the bar. */
  children: ReactNode;
}

const NO_FILTERS = Object.fromEntries(FILTER_NAMES.map((name) => [name, '']));

const SEARCHED = {
  application: 'Search names, phones, references, CVs…',
  message: 'Search names, references, messages…',
};

export function FilterBar({ kind, events, filters, onChange, children }: Props) {
  const { q = '', ...others } = filters;
  const activeCount = Object.keys(others).length;
  const [isExpanded, { toggle }] = useDisclosure();
  const statuses = kind.statuses.map((value) => ({ value, label: capitalised(value) }));
  const eventChoices = events.map(({ eventId, name }) => ({ value: String(eventId), label: name }));

  return (
    <search className={classes.bar}>
      <SearchBox
        value={q}
        placeholder={SEARCHED[kind.noun]}
        onChange={(text) => onChange({ q: text })}
      />
      <Button variant="default" px="sm" hiddenFrom="md" aria-expanded={isExpanded} onClick={toggle}>
        Filters{activeCount > 0 && ` (${activeCount})`}
      </Button>
      <div className={classes.filters} data-is-expanded={isExpanded}>
        <NativeSelect
          aria-label="Filter by status"
          data={[{ value: '', label: 'Any status' }, ...statuses]}
          value={filters.status ?? ''}
          onChange={(event) => onChange({ status: event.currentTarget.value })}
        />
        {events.length > 0 && (
          <NativeSelect
            aria-label="Filter by event"
            className={classes.event}
            data={[{ value: '', label: 'Any event' }, ...eventChoices]}
            value={filters.event ?? ''}
            onChange={(event) => onChange({ event: event.currentTarget.value })}
          />
        )}
        <DayField word="from" value={filters.from} onChange={(from) => onChange({ from })} />
        <DayField word="to" value={filters.to} onChange={(to) => onChange({ to })} />
        {filters.email && <Tag tone="accent">{filters.email}</Tag>}
        {(q || activeCount > 0) && (
          <Button
            variant="transparent"
            c="var(--link)"
            px="xs"
            onClick={() => onChange(NO_FILTERS)}
          >
            Clear filters
          </Button>
        )}
      </div>
      {children}
    </search>
  );
}

interface DayProps {
  word: string;
  value?: string;
  onChange: (day: string) => void;
}

/** Keeps its own value while it has focus: setting a date field's value interrupts the typing. */
function DayField({ word, value = '', onChange }: DayProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      aria-label={`Received ${word}`}
      max="9999-12-31"
      className={classes.day}
      leftSection={<span aria-hidden>{capitalised(word)}</span>}
      leftSectionWidth={word.length * 8 + 18}
      leftSectionPointerEvents="none"
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget: { value: day } }) => {
        setTyped(day);
        // A year that is half typed has leading zeros.
        if (!day.startsWith('0')) onChange(day);
      }}
    />
  );
}
