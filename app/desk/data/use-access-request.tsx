import { useMutation } from '@tanstack/react-query';
import {
  accessRequestName,
  answerAccessRequest,
} from '../../../server/contract/desk/access-requests.ts';
import { tidyAddress } from '../../../server/contract/typed-text.ts';
import { saveFile } from '../../rescue/save-file.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { write } from '../write.ts';
import { findHeld, listNames, NothingHeld } from './held-for.tsx';

async function download(email: string, amount: string) {
  const zip = await write(answerAccessRequest, { json: { email } });
  saveFile(new Blob([zip], { type: 'application/zip' }), accessRequestName(new Date()));
  showToast({
    kind: 'success',
    title: `Downloaded ${amount}`,
    message: 'Read index.html before you send it on: a note may speak of someone else.',
  });
}

/** One press downloads the zip, unless the address has nothing, or may be several people's. */
export function useAccessRequest(meta?: { failureTitle: string }) {
  const ask = useMutation({
    async mutationFn(typed: { email: string }) {
      const email = tidyAddress(typed.email);
      const held = await findHeld(email);
      if (held.names.length !== 1) return { ...held, email };
      await download(email, held.amount);
      return null;
    },
    meta,
  });
  const doubt = ask.data;
  if (!doubt) return { ask, dialog: null };

  const { email, names, amount } = doubt;
  const dialog =
    names.length === 0 ? (
      <Dialog title="Nothing is held" onClose={ask.reset}>
        <NothingHeld email={email} />
      </Dialog>
    ) : (
      <ConfirmDialog
        title="Is this one person?"
        confirmLabel="Download all of it"
        isDestructive={false}
        onConfirm={() => download(email, amount)}
        onClose={ask.reset}
      >
        <strong>{email}</strong> was used under several names: {listNames(names)}. The zip has what
        is held on all of them, so correct the email of anyone else first.
      </ConfirmDialog>
    );
  return { ask, dialog };
}
