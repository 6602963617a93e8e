import { Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { counted } from '../wording.ts';
import type { Filters } from './filters.ts';
import classes from './inbox.module.css';
import type { InboxKind, RowPage } from './kinds.ts';
import { StatusMenu } from './status.tsx';
import type { Selection } from './use-selection.ts';

interface Props {
  kind: InboxKind;
  query: Filters;
  page: RowPage;
  selection: Selection;
}

/** Starts at the newest row on show, so that nothing which arrives meanwhile is changed unseen. */
async function markAll({ kind, query, page }: Props, status: string): Promise<number> {
  let cursor: string | null = String(Math.max(...page.items.map(({ id }) => id)) + 1);
  let count = 0;
  while (cursor) {
    const { items, next }: RowPage = await kind.list({ ...query, limit: MAX_BATCH, cursor });
    const ids = items.map(({ id }) => id);
    if (ids.length > 0) await kind.setStatus(ids, status);
    count += ids.length;
    cursor = next;
  }
  return count;
}

export function SelectionBar(props: Props) {
  const { kind, page, selection } = props;
  const { ids, isAll } = selection;
  const [askedStatus, setAskedStatus] = useState<string>();
  function finish(count: number, status: string) {
    selection.clear();
    const message = `${counted(count, kind.noun)} marked as ${status}.`;
    showToast({ kind: 'success', title: 'Status changed', message });
  }
  const mark = useMutation({
    mutationFn: (status: string) =>
      kind.setStatus(ids, status).then(() => finish(ids.length, status)),
    meta: { failureTitle: 'The status was not changed' },
  });
  const total = `${page.totalIsExact ? '' : 'More than '}${counted(page.total, kind.noun)}`;
  const selected = `${(isAll ? page.total : ids.length).toLocaleString()}${isAll && !page.totalIsExact ? '+' : ''} selected`;
  const isTicked = isAll || (!page.next && ids.length === page.items.length);

  return (
    <div className={classes.selectionBar}>
      <Checkbox
        size="xs"
        aria-label="Select all"
        checked={isTicked}
        indeterminate={ids.length > 0 && !isTicked}
        onChange={isTicked ? selection.clear : selection.selectAll}
      />
      <output>{ids.length > 0 ? selected : total}</output>
      {ids.length > 0 ? (
        <StatusMenu
          label="Mark as"
          statuses={kind.statuses}
          onChoose={isAll ? setAskedStatus : mark.mutate}
        />
      ) : (
        <span>Newest first</span>
      )}
      {askedStatus && (
        <ConfirmDialog
          title={`Mark all as ${askedStatus}?`}
          confirmLabel="Mark all"
          isDestructive={false}
          onConfirm={async () => finish(await markAll(props, askedStatus), askedStatus)}
          onClose={() => setAskedStatus(undefined)}
        >
          {total} will be marked, including any that are not on the screen.
        </ConfirmDialog>
      )}
    </div>
  );
}
