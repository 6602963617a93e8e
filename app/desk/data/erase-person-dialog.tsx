import { erasePerson } from '../../../server/contract/desk/erasure.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { send } from '../api.ts';
import { APPLICATIONS, MESSAGES, type InboxKind } from '../inbox/kinds.ts';
import { ConfirmDialog } from '../parts/confirm-dialog.tsx';
import { useLoad } from '../use-query.ts';
import { counted } from '../wording.ts';

interface Props {
  email: string;
  onErased: () => void;
  onClose: () => void;
}

const both = (applications: number, messages: number) =>
  `${counted(applications, 'application')} and ${counted(messages, 'message')}`;

export function ErasePersonDialog({ email, onErased, onClose }: Props) {
  const count = async (kind: InboxKind) => (await kind.list({ email, limit: 1 })).total;
  const held = useLoad(email, async () => both(await count(APPLICATIONS), await count(MESSAGES)));

  async function erase() {
    const { applications, messages } = await send(erasePerson, { json: { email } });
    showToast({
      kind: 'success',
      title: 'Erased',
      message: `${both(applications, messages)} are gone for good.`,
    });
    onErased();
  }

  return (
    <ConfirmDialog
      title="Erase this person?"
      confirmLabel="Erase for good"
      onConfirm={erase}
      onClose={onClose}
    >
      Everything sent as <strong>{email}</strong> is deleted{held.data && `: ${held.data}`}, with
      their files, notes and anything still to be sent. This cannot be undone.
    </ConfirmDialog>
  );
}
