import { Button, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { GroupTag } from '../report/group-tag.tsx';
import { Tag } from '../parts/tag.tsx';
import { capitalised } from '../wording.ts';
import classes from './filter-bar.module.css';
import { FilterSelect } from './filter-select.tsx';
import { isFiltered, NO_ANSWER, NO_FILTERS, type Filters } from './filters.ts';
import type { InboxKind } from './kinds.ts';
import { SearchBox } from './search-box.tsx';
import { ShortlistFilters } from './shortlist-filters.tsx';

export interface EventChoice {
  eventId: number;
  name: string;
}

interface Props {
  kind: InboxKind;
  events: EventChoice[];
  openings: { openingId: number; title: string; open: boolean }[];
  filters: Filters;
  onChange: (change: Filters) => void;
  /** Shown at the end of the bar. */
  children: ReactNode;
}

const SEARCHED = {
  application: 'Search names, phones, answers, notes, CVs…',
  message: 'Search names, references, messages…',
};

/** The search, the views and the order show their own state, and an answer counts with its question. */
function countActive({
  status,
  opening,
  event,
  outcome,
  minRating,
  question,
  from,
  to,
  email,
  burst,
}: Filters) {
  const hidden = outcome === 'book-interview' ? undefined : outcome;
  return [status, opening, event, hidden, minRating, question, from, to, email, burst].filter(
    Boolean,
  ).length;
}

export function FilterBar({ kind, events, openings, filters, onChange, children }: Props) {
  const activeCount = countActive(filters);
  const [isExpanded, { toggle }] = useDisclosure();

  return (
    <search className={classes.bar} data-is-expanded={isExpanded}>
      <SearchBox
        value={filters.q ?? ''}
        placeholder={SEARCHED[kind.noun]}
        onChange={(text) => onChange({ q: text })}
      />
      <Button variant="default" px="sm" aria-expanded={isExpanded} onClick={toggle}>
        Filters{activeCount > 0 && ` (${activeCount})`}
      </Button>
      <div className={classes.common}>
        <FilterSelect
          what="opening"
          choices={openings.map(({ openingId, title, open }) => [
            openingId,
            open ? title : `${title} (closed)`,
          ])}
          value={filters.opening}
          onChange={(opening) => onChange({ ...NO_ANSWER, opening })}
        />
        <FilterSelect
          what="event"
          choices={events.map(({ eventId, name }) => [eventId, name])}
          value={filters.event}
          onChange={(event) => onChange({ event })}
        />
        <FilterSelect
          what="status"
          choices={kind.statuses.map((status) => [status, capitalised(status)])}
          value={filters.status}
          onChange={(status) => onChange({ status })}
        />
        {filters.group && <GroupTag group={filters.group} />}
        {filters.burst && <Tag tone="accent">Waiting in a burst</Tag>}
        {filters.email && <Tag tone="accent">{filters.email}</Tag>}
      </div>
      {isFiltered(filters) && (
        <Button
          variant="transparent"
          className={classes.clear}
          c="var(--link)"
          px="xs"
          onClick={() => onChange(NO_FILTERS)}
        >
          Clear filters
        </Button>
      )}
      {children}
      {isExpanded && (
        <div className={classes.more}>
          {kind.noun === 'application' && (
            <ShortlistFilters filters={filters} onChange={onChange} />
          )}
          <DayField word="from" value={filters.from} onChange={(from) => onChange({ from })} />
          <DayField word="to" value={filters.to} onChange={(to) => onChange({ to })} />
        </div>
      )}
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
