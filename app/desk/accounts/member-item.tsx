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
import { resetSecondFactor } from '../../../server/contract/desk/second-factor.ts';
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
  member: User & { signedInAt: string; hasSecondFactor: boolean };
  onLink: (link: OneTimeLink) => void;
}

export function MemberItem({ member, onLink }: Props) {
  const { userId, name, email, role, signedInAt, hasSecondFactor } = member;
  const isMe = useStaff().userId === userId;
  const [isRemoving, setIsRemoving] = useState(false);
  const [isResetting, setIsResetting] = useState(false);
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
          {hasSecondFactor && ' · has a second factor'}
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
        {hasSecondFactor && (
          <Menu.Item onClick={() => setIsResetting(true)}>Reset second factor</Menu.Item>
        )}
        <Menu.Item onClick={() => switchRole.mutate()}>Change to {otherRole}</Menu.Item>
        <Menu.Item c="var(--danger)" onClick={() => setIsRemoving(true)}>
          Remove from the team
        </Menu.Item>
      </DeskMenu>
      {isResetting && (
        <ConfirmDialog
          title={`Reset the second factor of ${name}?`}
          confirmLabel="Reset"
          onConfirm={() => write(resetSecondFactor, { params })}
          onClose={() => setIsResetting(false)}
        >
          They are signed out, and their password alone lets them back in to set up a new one. Make
          sure that it is really they who ask.
        </ConfirmDialog>
      )}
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
