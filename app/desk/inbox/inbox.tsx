import { useEffect, type ComponentType } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import type { Opening } from '../../../server/contract/openings/opening.ts';
import { UnsearchedCvs } from '../cv/search-findings.tsx';
import { ShortcutsHint } from '../keyboard/shortcuts-help.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useDeskTitle } from '../parts/use-desk-title.ts';
import { capitalised } from '../wording.ts';
import { EmptyInbox } from './empty-inbox.tsx';
import { ExportMenu } from './export-menu.tsx';
import { FilterBar, type EventChoice } from './filter-bar.tsx';
import { filtersIn, toListQuery, withChange, type Filters } from './filters.ts';
import { InboxRow } from './inbox-row.tsx';
import classes from './inbox.module.css';
import type { InboxKind, Row } from './kinds.ts';
import { RowList } from './row-list.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { useListKeys } from './use-list-keys.ts';
import { useRows } from './use-rows.ts';
import { useSelection } from './use-selection.ts';
import { Views } from './views.tsx';

interface Props {
  kind: InboxKind;
  events: EventChoice[];
  openings?: Opening[];
  /** Shows the open record. */
  View: ComponentType<{ id: string }>;
}

export function Inbox({ kind, events, openings = [], View }: Props) {
  const title = capitalised(`${kind.noun}s`);
  useDeskTitle(title);
  const navigate = useNavigate();
  const { id } = useParams();
  const { search } = useLocation();
  const filters = filtersIn(search);
  const { query, rows, show, choose } = useRows(kind, filters);
  const ids = rows.map((row) => row.id);
  const hasMore = Boolean(query.data?.next) || (query.data?.total ?? 0) > rows.length;
  const selection = useSelection(ids, hasMore, search);
  const openId = id === undefined ? undefined : Number(id);
  const needsCv = ({ opening }: Row) =>
    !opening ||
    openings.some(({ openingId, cvRequired }) => openingId === opening.openingId && cvRequired);
  const linkTo = (rowId?: number) => (rowId ? `${kind.path}/${rowId}` : kind.path) + search;

  // Reads the address itself, because the router's copy lags behind a quick second change.
  function changeFilters(change: Filters) {
    void navigate(
      { pathname: location.pathname, search: withChange(location.search, change) },
      { replace: 'q' in change },
    );
  }

  const visitedId = useListKeys({
    ids,
    filterKey: search,
    openId,
    selection,
    open: (rowId) => void navigate(linkTo(rowId), { replace: rowId !== undefined }),
  });
  useEffect(() => choose([...(selection.isAll ? [] : selection.ids), ...(openId ? [openId] : [])]));

  return (
    <div className={classes.inbox} data-is-open={id !== undefined}>
      <h1 className="visually-hidden">{title}</h1>
      <div className={classes.toolbar}>
        {kind.noun === 'application' && <Views filters={filters} />}
        <FilterBar
          kind={kind}
          events={events}
          openings={openings}
          filters={filters}
          onChange={changeFilters}
        >
          <ExportMenu
            kind={kind}
            query={toListQuery(filters)}
            selectedIds={selection.isAll ? [] : selection.ids}
            page={query.data}
          />
        </FilterBar>
      </div>
      <section className={classes.listPane} aria-label={`List of ${kind.noun}s`}>
        <UnsearchedCvs count={query.data?.unsearchedCvs} />
        <QueryResult query={query}>
          {(page) =>
            rows.length === 0 ? (
              <EmptyInbox kind={kind} filters={filters} isFiltered={page.isFiltered} />
            ) : (
              <>
                <SelectionBar
                  kind={kind}
                  query={toListQuery(filters)}
                  page={page}
                  selection={selection}
                  onSort={(sort) => changeFilters({ sort })}
                />
                <RowList
                  rows={rows}
                  listKey={page.listKey}
                  total={page.totalIsExact ? Math.max(page.total, rows.length) : -1}
                  visitedId={visitedId}
                  isBesideRecord={id !== undefined}
                  footer={
                    page.next && (query.error ? 'More could not be loaded.' : 'Loading more…')
                  }
                  onShow={show}
                >
                  {(row, placing) => (
                    <InboxRow
                      key={row.id}
                      row={{ ...row, isCvToFollow: row.isCvToFollow && needsCv(row) }}
                      placing={placing}
                      noun={kind.noun}
                      to={linkTo(row.id)}
                      isExplained={filters.queue === 'needs-person'}
                      isOpen={row.id === openId}
                      isSelected={selection.has(row.id)}
                      onToggle={() => selection.toggle(row.id)}
                    />
                  )}
                </RowList>
                <ShortcutsHint />
              </>
            )
          }
        </QueryResult>
      </section>
      {id !== undefined && (
        <div key={id} className={classes.recordPane}>
          <View id={id} />
        </div>
      )}
    </div>
  );
}
