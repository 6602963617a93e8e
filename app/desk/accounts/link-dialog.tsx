import type { invite } from '../../../server/contract/desk/accounts.ts';
import type { Output } from '../../api/request.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Time } from '../parts/time.tsx';

export type OneTimeLink = Output<typeof invite> & { recipient: string };

export function LinkDialog({ link, onClose }: { link: OneTimeLink; onClose: () => void }) {
  return (
    <Dialog title="Send this on" onClose={onClose}>
      <div>
        It lets <strong>{link.recipient}</strong> choose a password, once, until{' '}
        <Time at={link.expiresAt} />. It is not shown again, so copy it now.
      </div>
      <CopyField label="One-time link" value={link.url} />
    </Dialog>
  );
}
