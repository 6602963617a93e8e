import { ActionIcon } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { eraseRecords, MAX_ERASURE, type Erased } from '../../../server/contract/desk/erasure.ts';
import { groupsOf } from '../../../server/contract/groups-of.ts';
import { request } from '../../api/request.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { showErased } from '../data/show-erased.ts';
import { AlreadySent } from '../destinations/already-sent.tsx';
import { dropNoteDrafts } from '../record/note-drafts.ts';
import { counted } from '../wording.ts';
import { refreshScreen } from '../write.ts';
import { eachMatch, type ShownList } from './each-match.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  list: ShownList;
  selection: Selection;
}

export function EraseButton({ list, selection }: Props) {
  // The numbers are fixed before the question, so that what is erased is what it counted.
  const gather = useMutation({
    async mutationFn() {
      if (!selection.isAll) return selection.ids;
      const ids: number[] = [];
      for await (const some of eachMatch(list)) ids.push(...some);
      return ids;
    },
    meta: { failureTitle: 'Nothing was erased' },
  });
  return (
    <>
      <ActionIcon
        variant="default"
        size={30}
        aria-label="Erase the selection"
        title="Erase the selection"
        loading={gather.isPending}
        onClick={() => gather.mutate()}
      >
        <IconTrash size={16} aria-hidden />
      </ActionIcon>
      {gather.data && (
        <EraseDialog
          noun={list.kind.noun}
          ids={gather.data}
          isAll={selection.isAll}
          onErased={selection.clear}
          onClose={gather.reset}
        />
      )}
    </>
  );
}

interface DialogProps {
  noun: ShownList['kind']['noun'];
  ids: number[];
  isAll: boolean;
  onErased: () => void;
  onClose: () => void;
}

function EraseDialog({ noun, ids, isAll, onErased, onClose }: DialogProps) {
  const [hasBegun, setHasBegun] = useState(false);
  const amount = counted(ids.length, noun);

  async function erase() {
    setHasBegun(true);
    const answers: Erased[] = [];
    for (const act of groupsOf(ids, MAX_ERASURE)) {
      answers.push(await request(eraseRecords, { json: { [`${noun}Ids`]: act } }));
      dropNoteDrafts(act);
    }
    showErased(amount, answers);
    onErased();
  }

  return (
    <ConfirmDialog
      title={`Erase ${amount}?`}
      confirmLabel="Erase for good"
      cancelLabel={hasBegun ? 'Close' : 'Cancel'}
      onConfirm={() => erase().finally(refreshScreen)}
      onClose={onClose}
    >
      Each selected {noun} is deleted, with its files, its notes and anything still to be sent for
      it. {isAll && 'That includes those which are not on the screen.'} This cannot be undone.
      <AlreadySent ids={ids} />
    </ConfirmDialog>
  );
}
