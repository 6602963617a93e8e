import { keepPreviousData } from '@tanstack/react-query';
import { Link, useLocation } from 'react-router-dom';
import { countViews, VIEWS } from '../../../server/contract/desk/shortlist.ts';
import { LIVE, useOperation } from '../use-operation.ts';
import { toListQuery, withChange, type Filters } from './filters.ts';
import classes from './views.module.css';

const NO_VIEW = { outcome: '', queue: '' };

interface ViewProps {
  label: string;
  view: Pick<Filters, 'outcome' | 'queue'>;
  filters: Filters;
  count?: { total: number; totalIsExact: boolean };
}

function View({ label, view, filters, count }: ViewProps) {
  const { search } = useLocation();
  return (
    <Link
      to={{ search: withChange(search, { ...NO_VIEW, ...view }) }}
      aria-current={filters.outcome === view.outcome && filters.queue === view.queue}
    >
      {label} {count && <b>{count.total.toLocaleString() + (count.totalIsExact ? '' : '+')}</b>}
    </Link>
  );
}

/** A tap keeps the other filters, and the counts heed them, so each is the length of its list. */
export function Views({ filters }: { filters: Filters }) {
  const query = toListQuery({ ...filters, outcome: undefined, queue: undefined, sort: undefined });
  const options = { ...LIVE, placeholderData: keepPreviousData };
  const counts = useOperation(countViews, { query }, options).data;
  const view = (name: keyof typeof VIEWS, label: string) => (
    <View label={label} view={VIEWS[name]} filters={filters} count={counts?.[name]} />
  );
  const hasHeld = Boolean(counts?.awaitingRelease.total) || filters.queue === 'awaiting-release';
  return (
    <nav aria-label="Views" className={classes.views}>
      <View label="All" view={{}} filters={filters} />
      {view('passed', 'Passed')}
      {view('needsPerson', 'Needs a person')}
      {hasHeld && view('awaitingRelease', 'To release')}
    </nav>
  );
}
