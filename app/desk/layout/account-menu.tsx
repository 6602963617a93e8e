import { ActionIcon, Menu, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconLogout, IconShieldLock, IconWorld } from '@tabler/icons-react';
import { PasswordDialog } from '../accounts/password-dialog.tsx';
import { FactorDialog } from '../accounts/second-factor/factor-dialog.tsx';
import { useSignOut } from '../accounts/use-sign-out.ts';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { useStaff } from '../use-staff.ts';

export function AccountMenu() {
  const { name, email, role } = useStaff();
  const [isChangingPassword, { open, close }] = useDisclosure();
  const [isShowingFactor, factorDialog] = useDisclosure();
  const signOut = useSignOut();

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
        <Menu.Item
          leftSection={<IconShieldLock size={16} aria-hidden />}
          onClick={factorDialog.open}
        >
          Second factor
        </Menu.Item>
        <Menu.Item leftSection={<IconWorld size={16} aria-hidden />} component="a" href="/">
          Public site
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} aria-hidden />} onClick={signOut}>
          Sign out
        </Menu.Item>
      </DeskMenu>
      {isChangingPassword && <PasswordDialog onClose={close} />}
      {isShowingFactor && <FactorDialog onClose={factorDialog.close} />}
    </>
  );
}
