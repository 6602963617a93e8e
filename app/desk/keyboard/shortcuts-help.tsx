import { ActionIcon, Box, Checkbox, Group, Kbd, Stack } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { IconKeyboard } from '@tabler/icons-react';
import { Dialog } from '../../ui/dialog.tsx';
import { useShortcutsSwitch } from './use-shortcuts.ts';

type Shortcut = [keys: string[], meaning: string];

const COMMON_SHORTCUTS: Shortcut[] = [
  [['j', 'k'], 'Down, up'],
  [['Enter'], 'Open'],
  [['x'], 'Select'],
  [['/'], 'Search'],
];

const OTHER_SHORTCUTS: Shortcut[] = [
  [['s'], 'Change the status of the selection, or of what is open'],
  [['1–5'], 'Rate; the same key clears it'],
  [['n'], 'Write a note'],
  [['Ctrl', 'Enter'], 'Add the note'],
  [['d'], 'Download the CV'],
  [['Esc'], 'Leave the field, clear the selection, or close'],
];

const HELP: Shortcut = [['?'], 'Help'];

function Keys({ shortcuts, width }: { shortcuts: Shortcut[]; width?: string }) {
  return shortcuts.map(([keys, meaning]) => (
    <Group key={meaning} gap={4} align="baseline" wrap="nowrap">
      <Group component="dt" gap={4} w={width} flex="none">
        {keys.map((key) => (
          <Kbd key={key} size="xs">
            {key}
          </Kbd>
        ))}
      </Group>
      <Box component="dd" m={0}>
        {meaning}
      </Box>
    </Group>
  ));
}

export function ShortcutsHint() {
  const [isOn] = useShortcutsSwitch();
  const hasKeyboard = useMediaQuery('(hover: hover) and (width >= 62rem)');
  if (!isOn || !hasKeyboard) return null;
  return (
    <Group component="dl" gap="4px 1rem" m={0} px="md" py={6} c="dimmed" fz="xs" bg="var(--page)">
      <Keys shortcuts={[...COMMON_SHORTCUTS, HELP]} />
    </Group>
  );
}

export function ShortcutsHelp() {
  const [isOpen, { open, close }] = useDisclosure();
  const [isOn, setIsOn] = useShortcutsSwitch();
  return (
    <>
      <ActionIcon
        variant="transparent"
        c="inherit"
        size={40}
        visibleFrom="sm"
        aria-label="Keyboard shortcuts"
        aria-keyshortcuts="?"
        onClick={open}
      >
        <IconKeyboard size={21} stroke={1.8} aria-hidden />
      </ActionIcon>
      {isOpen && (
        <Dialog title="Keys" onClose={close}>
          <Stack component="dl" gap={8} m={0}>
            <Keys shortcuts={[...COMMON_SHORTCUTS, ...OTHER_SHORTCUTS, HELP]} width="6rem" />
          </Stack>
          <Checkbox
            label="Use these keys in this browser"
            checked={isOn}
            onChange={(event) => setIsOn(event.currentTarget.checked)}
          />
        </Dialog>
      )}
    </>
  );
}
