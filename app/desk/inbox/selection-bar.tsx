import { Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { SendToMenu } from '../destinations/send-to-menu.tsx';
import { WriteButton } from '../letters/write-button.tsx';
import { counted } from '../wording.ts';
import { eachMatch, type ShownList } from './each-match.ts';
import { EraseButton } from './erase-button.tsx';
import classes from './inbox.module.css';
import { ReleaseButton } from './release-button.tsx';
import { StatusMenu } from './status.tsx';
import type { Selection } from './use-selection.ts';

interface Props extends ShownList {
  selection: Selection;
  onSort: (sort: string) => void;
}

async function markAll(list: ShownList, status: string): Promise<number> {
  let count = 0;
  for await (const ids of eachMatch(list)) {
    await list.kind.setStatus(ids, status);
    count += ids.length;
  }
  return count;
}

function Order({ kind, query, onSort }: Props) {
  if (kind.noun === 'message') return <span>Newest first</span>;
  return (
    <select
      aria-label="Order"
      value={query.sort ?? ''}
      onChange={(event) => onSort(event.currentTarget.value)}
    >
      <option value="">Newest first</option>
      <option value="rating">Best rated first</option>
    </select>
  );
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
      <output>
        {ids.length > 0 ? selected : total + (props.query.burst ? ' in a burst' : '')}
      </output>
      {ids.length > 0 && (props.query.queue === 'awaiting-release' || props.query.burst) && (
        <ReleaseButton list={props} selection={selection} total={total} />
      )}
      {ids.length > 0 && kind.noun === 'application' && (
        <WriteButton
          label="Write to the selection"
          chosen={() => (isAll ? eachMatch(props) : [ids])}
          onSent={selection.clear}
        />
      )}
      {ids.length > 0 ? (
        <StatusMenu
          label="Mark as"
          statuses={kind.statuses}
          onChoose={isAll ? setAskedStatus : mark.mutate}
        />
      ) : (
        <Order {...props} />
      )}
      {ids.length > 0 && (
        <SendToMenu
          noun={kind.noun}
          amount={isAll ? total : counted(ids.length, kind.noun)}
          batches={() => (isAll ? eachMatch(props) : [ids])}
          onSent={selection.clear}
        />
      )}
      {ids.length > 0 && <EraseButton list={props} selection={selection} />}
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
