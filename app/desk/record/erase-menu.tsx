import { ActionIcon, Menu } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Application, Message } from '../../../server/contract/desk/inbox-records.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { ErasePersonDialog } from '../data/erase-person-dialog.tsx';
import { AlreadySent } from '../destinations/already-sent.tsx';
import type { InboxKind } from '../inbox/kinds.ts';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { refreshScreen } from '../write.ts';
import { dropNoteDrafts } from './note-drafts.ts';

interface Props {
  kind: InboxKind;
  id: number;
  record: Application | Message;
}

export function EraseMenu({ kind, id, record: { name, email } }: Props) {
  const [asking, setAsking] = useState<'record' | 'person'>();
  const stopAsking = () => setAsking(undefined);
  const leave = useBackToList(kind);

  async function eraseRecord() {
    await kind.erase(id);
    dropNoteDrafts([id]);
    showToast({ kind: 'success', title: 'Erased', message: `The ${kind.noun} is gone for good.` });
    leave();
  }

  return (
    <>
      <DeskMenu
        button={
          <ActionIcon variant="default" size={30} aria-label="Erase">
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        }
      >
        <Menu.Item onClick={() => setAsking('record')}>Erase this {kind.noun}…</Menu.Item>
        <Menu.Item onClick={() => setAsking('person')}>Erase this person…</Menu.Item>
      </DeskMenu>
      {asking === 'record' && (
        <ConfirmDialog
          title={`Erase this ${kind.noun}?`}
          confirmLabel="Erase for good"
          onConfirm={eraseRecord}
          onClose={stopAsking}
        >
          The {kind.noun} from{' '}
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          is deleted, with its files, its notes and anything still to be sent for it. This cannot be
          undone.
          <AlreadySent ids={[id]} />
        </ConfirmDialog>
      )}
      {asking === 'person' && (
        <ErasePersonDialog email={email} onErased={leave} onClose={stopAsking} />
      )}
    </>
  );
}

/** Refreshes only after the erased record has unmounted, or it would be requested and give a 404. */
function useBackToList(kind: InboxKind): () => void {
  const navigate = useNavigate();
  const { search } = useLocation();
  const afterLeaving = useRef<() => void>(undefined);
  useEffect(() => () => afterLeaving.current?.(), []);
  return () => {
    afterLeaving.current = refreshScreen;
    void navigate(kind.path + search, { replace: true });
  };
}
