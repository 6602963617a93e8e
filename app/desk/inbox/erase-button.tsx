import { ActionIcon, Progress } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { eraseRecords } from '../../../server/contract/desk/erasure.ts';
import { request } from '../../api/request.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { AlreadySent, stillHeldBy } from '../destinations/already-sent.tsx';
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
      const batches: number[][] = [];
      for await (const ids of selection.isAll ? eachMatch(list) : [selection.ids])
        batches.push(ids);
      return batches;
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
          batches={gather.data}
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
  batches: number[][];
  isAll: boolean;
  onErased: () => void;
  onClose: () => void;
}

function EraseDialog({ noun, batches, isAll, onErased, onClose }: DialogProps) {
  const [done, setDone] = useState<number>();
  const amount = counted(batches.flat().length, noun);

  async function erase() {
    const places = new Set<string>();
    for (const [index, ids] of batches.entries()) {
      setDone(index);
      const { sentTo = [] } = await request(eraseRecords, { json: { [`${noun}Ids`]: ids } });
      for (const place of sentTo) places.add(place);
      dropNoteDrafts(ids);
    }
    const message = `${amount} erased for good. ${stillHeldBy([...places])}`.trim();
    showToast({ kind: 'success', title: 'Erased', message });
    onErased();
  }

  return (
    <ConfirmDialog
      title={`Erase ${amount}?`}
      confirmLabel="Erase for good"
      cancelLabel={done === undefined ? 'Cancel' : 'Close'}
      onConfirm={() => erase().finally(refreshScreen)}
      onClose={onClose}
    >
      Each selected {noun} is deleted, with its files, its notes and anything still to be sent for
      it. {isAll && 'That includes those which are not on the screen.'} This cannot be undone.
      <AlreadySent batches={batches} />
      {done !== undefined && batches.length > 1 && (
        <Progress mt="sm" aria-label="Erasing" value={(100 * (done + 0.5)) / batches.length} />
      )}
    </ConfirmDialog>
  );
}
