import { Modal } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import classes from './parts.module.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const [opener] = useState(() => document.activeElement);
  // Mantine returns the focus only when a modal closes while it stays mounted.
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener]);

  return (
    <Modal.Root opened centered onClose={onClose} returnFocus={false} padding="lg" radius="lg">
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title className={classes.dialogTitle}>{title}</Modal.Title>
          <Modal.CloseButton aria-label="Close" />
        </Modal.Header>
        <Modal.Body className={classes.dialogBody}>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
