import { Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { counted } from '../wording.ts';
import classes from './inbox.module.css';
import type { InboxKind, RowPage } from './kinds.ts';
import { StatusMenu } from './status.tsx';
import type { Selection } from './use-selection.ts';

interface Props {
  kind: InboxKind;
  page: RowPage;
  selection: Selection;
}

export function SelectionBar({ kind, page, selection }: Props) {
  const { ids, isAll } = selection;
  const mark = useMutation({
    mutationFn: async (status: string) => {
      await kind.setStatus(ids, status);
      selection.clear();
      const message = `${counted(ids.length, kind.noun)} marked as ${status}.`;
      showToast({ kind: 'success', title: 'Status changed', message });
    },
    meta: { failureTitle: 'The status was not changed' },
  });
  const total = `${page.totalIsExact ? '' : 'More than '}${counted(page.total, kind.noun)}`;

  return (
    <div className={classes.selectionBar}>
      <Checkbox
        size="xs"
        aria-label="Select all that are shown"
        checked={isAll}
        indeterminate={ids.length > 0 && !isAll}
        onChange={isAll ? selection.clear : selection.selectAll}
      />
      <output>{ids.length > 0 ? `${ids.length} selected` : total}</output>
      {ids.length > 0 ? (
        <StatusMenu label="Mark as" statuses={kind.statuses} onChoose={mark.mutate} />
      ) : (
        <span>Newest first</span>
      )}
    </div>
  );
}
