import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../use-action.ts';
import { Dialog } from './dialog.tsx';
import { Notice } from './notice.tsx';

interface Props {
  title: string;
  confirmLabel: string;
  isDestructive?: boolean;
  /** The dialog closes when this succeeds, and otherwise says why it did not. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog(props: Props) {
  const { title, confirmLabel, isDestructive = true, onConfirm, onClose, children } = props;
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <div>{children}</div>
      {confirm.error && <Notice tone="danger">{confirm.error.message}</Notice>}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose} data-autofocus>
          Cancel
        </Button>
        <Button
          color={isDestructive ? 'red' : undefined}
          loading={confirm.isBusy}
          onClick={() => confirm.run()}
        >
          {confirmLabel}
        </Button>
      </Group>
    </Dialog>
  );
}
