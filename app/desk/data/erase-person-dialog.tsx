import { erasePerson } from '../../../server/contract/desk/erasure.ts';
import { request } from '../../api/request.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { APPLICATIONS, MESSAGES, type InboxKind } from '../inbox/kinds.ts';
import { useDeskQuery } from '../use-operation.ts';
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
  const held = useDeskQuery({
    queryKey: ['held for', email],
    queryFn: async () => both(await count(APPLICATIONS), await count(MESSAGES)),
  });

  async function erase() {
    const { applications, messages } = await request(erasePerson, { json: { email } });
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
