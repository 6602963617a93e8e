import '@mantine/core/styles/UnstyledButton.layer.css';
import '@mantine/core/styles/Button.layer.css';
import '@mantine/core/styles/Group.layer.css';
import '@mantine/core/styles/Loader.layer.css';
import { Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RequestError } from '../api/request.ts';
import { Dialog } from './dialog.tsx';
import { Notice } from './notice.tsx';
import { useSingleRun } from './use-single-run.ts';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  isDestructive?: boolean;
  /** The dialog closes when this succeeds, and otherwise says why it did not. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, confirmLabel, cancelLabel = 'Cancel', isDestructive = true, onClose } = props;
  const confirm = useMutation({ mutationFn: () => props.onConfirm(), onSuccess: () => onClose() });
  const run = useSingleRun(confirm);
  return (
    <Dialog title={title} onClose={onClose}>
      <div>{props.children}</div>
      {confirm.error instanceof RequestError && (
        <Notice tone="danger">{confirm.error.message}</Notice>
      )}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose} data-autofocus>
          {cancelLabel}
        </Button>
        <Button
          variant="filled"
          color={isDestructive ? 'red' : undefined}
          loading={confirm.isPending}
          onClick={() => run()}
        >
          {confirmLabel}
        </Button>
      </Group>
    </Dialog>
  );
}
