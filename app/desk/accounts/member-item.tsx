import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  changeRole,
  makeResetLink,
  removeMember,
  type User,
} from '../../../server/contract/desk/accounts.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { ListItem } from '../../ui/list.tsx';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { useStaff } from '../use-staff.ts';
import { capitalised } from '../wording.ts';
import { write } from '../write.ts';
import type { OneTimeLink } from './link-dialog.tsx';

interface Props {
  member: User & { signedInAt: string };
  onLink: (link: OneTimeLink) => void;
}

export function MemberItem({ member: { userId, name, email, role, signedInAt }, onLink }: Props) {
  const isMe = useStaff().userId === userId;
  const [isRemoving, setIsRemoving] = useState(false);
  const params = { id: userId };
  const otherRole = role === 'owner' ? 'recruiter' : 'owner';
  const switchRole = useMutation({
    mutationFn: () => write(changeRole, { params, json: { role: otherRole } }),
    meta: { failureTitle: 'The role was not changed' },
  });
  const makeLink = useMutation({
    mutationFn: async () =>
      onLink({ ...(await write(makeResetLink, { params })), recipient: email }),
    meta: { failureTitle: 'No link was made' },
  });

  return (
    <ListItem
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
        <Menu.Item onClick={() => makeLink.mutate()}>Make a password link</Menu.Item>
        <Menu.Item onClick={() => switchRole.mutate()}>Change to {otherRole}</Menu.Item>
        <Menu.Item c="var(--danger)" onClick={() => setIsRemoving(true)}>
          Remove from the team
        </Menu.Item>
      </DeskMenu>
      {isRemoving && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          confirmLabel="Remove"
          onConfirm={() => write(removeMember, { params })}
          onClose={() => setIsRemoving(false)}
        >
          They are signed out at once. Their notes stay, under their name.
        </ConfirmDialog>
      )}
    </ListItem>
  );
}
