import { ActionIcon, Checkbox, Kbd } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconKeyboard } from '@tabler/icons-react';
import { Dialog } from '../../ui/dialog.tsx';
import classes from './keyboard.module.css';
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

function Keys({ shortcuts, className }: { shortcuts: Shortcut[]; className?: string }) {
  return (
    <dl className={className}>
      {shortcuts.map(([keys, meaning]) => (
        <div key={meaning}>
          <dt>
            {keys.map((key) => (
              <Kbd key={key} size="xs">
                {key}
              </Kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ShortcutsHint() {
  const [isOn] = useShortcutsSwitch();
  return isOn && <Keys shortcuts={[...COMMON_SHORTCUTS, HELP]} className={classes.hint} />;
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
          <Keys
            shortcuts={[...COMMON_SHORTCUTS, ...OTHER_SHORTCUTS, HELP]}
            className={classes.table}
          />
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
