import { Menu } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKey, IconLogout, IconWorld } from '@tabler/icons-react';
import { signOut } from '../../../server/contract/desk/accounts.ts';
import { PasswordDialog } from '../accounts/password-dialog.tsx';
import { send } from '../api.ts';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { useAction } from '../use-action.ts';
import { useStaff } from '../use-staff.ts';
import classes from './frame.module.css';

export function AccountMenu() {
  const { name, email, role } = useStaff();
  const [isChangingPassword, { open, close }] = useDisclosure();
  const leave = useAction(async () => {
    await send(signOut);
    // A fresh page, so that nothing read or drafted stays in memory.
    location.replace('/desk');
  }, 'You are still signed in');

  return (
    <>
      <DeskMenu
        button={
          <button type="button" className={classes.account} aria-label="Your account">
            {Array.from(name)[0]}
          </button>
        }
      >
        <Menu.Label className={classes.identity}>
          <strong>{name}</strong>
          {email} · {role}
        </Menu.Label>
        <Menu.Item leftSection={<IconKey size={16} aria-hidden />} onClick={open}>
          Change password
        </Menu.Item>
        <Menu.Item leftSection={<IconWorld size={16} aria-hidden />} component="a" href="/">
          Public site
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} aria-hidden />} onClick={() => leave.run()}>
          Sign out
        </Menu.Item>
      </DeskMenu>
      {isChangingPassword && <PasswordDialog onClose={close} />}
    </>
  );
}
