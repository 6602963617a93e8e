import { Menu } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

/** Its children are `Menu.Item`s. */
export function DeskMenu({ button, children }: { button: ReactElement; children: ReactNode }) {
  return (
    <Menu
      position="bottom-end"
      shadow="md"
      menuItemTabIndex={0}
      withinPortal={false}
      withInitialFocusPlaceholder={false}
      floatingStrategy="fixed"
      transitionProps={{ duration: 0 }}
    >
      <Menu.Target>{button}</Menu.Target>
      <Menu.Dropdown miw={180} maw="min(22rem, 92vw)">
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}
