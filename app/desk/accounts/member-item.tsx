import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import {
  changeRole,
  makeResetLink,
  removeMember,
  type User,
} from '../../../server/contract/desk/accounts.ts';
import { call } from '../api.ts';
import { ConfirmDialog } from '../parts/confirm-dialog.tsx';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { Item } from '../parts/item-list.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { useAction } from '../use-action.ts';
import { useStaff } from '../use-staff.ts';
import { capitalised } from '../wording.ts';
import type { MadeLink } from './link-dialog.tsx';

interface Props {
  member: User & { signedInAt: string };
  onLink: (link: MadeLink) => void;
}

export function MemberItem({ member: { userId, name, email, role, signedInAt }, onLink }: Props) {
  const isMe = useStaff().userId === userId;
  const [isRemoving, setIsRemoving] = useState(false);
  const params = { id: userId };
  const otherRole = role === 'owner' ? 'recruiter' : 'owner';
  const switchRole = useAction(
    () => call(changeRole, { params, json: { role: otherRole } }),
    'The role was not changed',
  );
  const makeLink = useAction(
    async () => onLink({ ...(await call(makeResetLink, { params })), recipient: email }),
    'No link was made',
  );

  return (
    <Item
      title={isMe ? `${name} (you)` : name}
      detail={
        <>
          {email} · last sign-in: <Time at={signedInAt} isBrief />
        </>
      }
    >
      <Tag tone={role === 'owner' ? 'accent' : 'neutral'}>{capitalised(role)}</Tag>
      <DeskMenu
        button={
          <ActionIcon variant="default" size="lg" aria-label={`Manage ${name}`} disabled={isMe}>
            <IconDots size={18} aria-hidden />
          </ActionIcon>
        }
      >
        <Menu.Item onClick={() => makeLink.run()}>Make a password link</Menu.Item>
        <Menu.Item onClick={() => switchRole.run()}>Change to {otherRole}</Menu.Item>
        <Menu.Item c="var(--danger)" onClick={() => setIsRemoving(true)}>
          Remove from the team
        </Menu.Item>
      </DeskMenu>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          confirmLabel="Remove"
          onConfirm={() => call(removeMember, { params })}
          onClose={() => setIsRemoving(false)}
        >
          They are signed out at once. Their notes stay, under their name.
        </ConfirmDialog>
      )}
    </Item>
  );
}
