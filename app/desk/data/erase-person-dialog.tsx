import { eraseRecords } from '../../../server/contract/desk/erasure.ts';
import { request } from '../../api/request.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AlreadySent } from '../destinations/already-sent.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { dropNoteDrafts } from '../record/note-drafts.ts';
import { useDeskQuery } from '../use-operation.ts';
import { both, findHeld, listNames, NothingHeld } from './held-for.tsx';
import { showErased } from './show-erased.ts';

interface Props {
  email: string;
  onErased: () => void;
  onClose: () => void;
}

const NOTHING = 'Nothing to erase';

export function ErasePersonDialog({ email, onErased, onClose }: Props) {
  const query = useDeskQuery({ queryKey: ['held for', email], queryFn: () => findHeld(email) });
  const { data: held, error } = query;

  async function erase() {
    const erased = await request(eraseRecords, { json: { email } });
    const { applications, messages } = erased;
    if (applications + messages > 0) showErased(both(applications, messages), [erased]);
    else if (erased.isUnderWay) showErased('their records', [erased]);
    else showToast({ kind: 'error', title: NOTHING, message: 'Their records had gone already.' });
    dropNoteDrafts(held?.ids ?? []);
    onErased();
  }

  if (!held && !error) return null;
  if (!held?.ids.length) {
    return (
      <Dialog title={held ? NOTHING : 'Nothing was erased'} onClose={onClose}>
        <QueryResult query={query}>{() => <NothingHeld email={email} />}</QueryResult>
      </Dialog>
    );
  }
  const hasOneName = held.names.length === 1;
  const names = listNames(held.names);
  return (
    <ConfirmDialog
      title={hasOneName ? 'Erase this person?' : 'Erase everyone with this address?'}
      confirmLabel="Erase for good"
      onConfirm={erase}
      onClose={onClose}
    >
      {!hasOneName && <Notice>This address was used under several names. All go: {names}</Notice>}
      <p>
        Everything sent as <strong>{email}</strong> {hasOneName && <>by {names} </>}is deleted:{' '}
        {held.amount}, with their files, notes and anything still to be sent. This cannot be undone.
      </p>
      <AlreadySent email={email} />
    </ConfirmDialog>
  );
}
