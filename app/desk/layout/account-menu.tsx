import { ActionIcon, Menu, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconLogout, IconWorld } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { signOut } from '../../../server/contract/desk/accounts.ts';
import { request } from '../../api/request.ts';
import { PasswordDialog } from '../accounts/password-dialog.tsx';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { dropUnsavedEdits } from '../parts/use-unsaved-edits.ts';
import { dropNoteDrafts } from '../record/note-drafts.ts';
import { useStaff } from '../use-staff.ts';

export function AccountMenu() {
  const { name, email, role } = useStaff();
  const [isChangingPassword, { open, close }] = useDisclosure();
  const leave = useMutation({
    mutationFn: async () => {
      await request(signOut);
      dropNoteDrafts();
      dropUnsavedEdits();
      // A fresh page, so that nothing that was read stays in memory.
      location.replace('/desk');
    },
    meta: { failureTitle: 'You are still signed in' },
  });

  return (
    <>
      <DeskMenu
        button={
          <ActionIcon
            size={32}
            radius="xl"
            fw={700}
            tt="uppercase"
            bg="var(--brass)"
            c="var(--on-brass)"
            style={{ outlineColor: 'var(--brass)' }}
            aria-label="Your account"
          >
            {Array.from(name)[0]}
          </ActionIcon>
        }
      >
        <Menu.Label style={{ overflowWrap: 'anywhere' }}>
          <Text c="var(--text)" fz="sm" fw={700}>
            {name}
          </Text>
          {email} · {role}
        </Menu.Label>
        <Menu.Item leftSection={<IconKey size={16} aria-hidden />} onClick={open}>
          Change password
        </Menu.Item>
        <Menu.Item leftSection={<IconWorld size={16} aria-hidden />} component="a" href="/">
          Public site
        </Menu.Item>
        <Menu.Item
          leftSection={<IconLogout size={16} aria-hidden />}
          onClick={() => leave.mutate()}
        >
          Sign out
        </Menu.Item>
      </DeskMenu>
      {isChangingPassword && <PasswordDialog onClose={close} />}
    </>
  );
}
