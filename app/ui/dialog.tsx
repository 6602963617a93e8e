import '@mantine/core/styles/UnstyledButton.layer.css';
import '@mantine/core/styles/CloseButton.layer.css';
import '@mantine/core/styles/Overlay.layer.css';
import '@mantine/core/styles/Paper.layer.css';
import '@mantine/core/styles/ModalBase.layer.css';
import '@mantine/core/styles/Modal.layer.css';
import { Modal, useProps } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import classes from './dialog.module.css';

interface DialogProps {
  title: string;
  closeLabel?: string;
  /** An `alertdialog` waits for one of its own buttons, or Escape: it has no close button. */
  role?: 'dialog' | 'alertdialog';
  /** Its width, where the usual one is too narrow. */
  size?: string;
  onClose: () => void;
  children: ReactNode;
}

const DEFAULTS = { role: 'dialog', closeLabel: 'Close' } as const;

/** Open for as long as it is rendered. A theme sets its defaults under `AppDialog`. */
export function Dialog(props: DialogProps) {
  const { title, closeLabel, role, size, onClose, children } = useProps(
    'AppDialog',
    DEFAULTS,
    props,
  );
  const [opener] = useState(() => document.activeElement);
  // Mantine returns the focus only when a modal closes while it stays mounted.
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener]);

  return (
    <Modal.Root
      opened
      centered
      size={size}
      onClose={onClose}
      closeOnClickOutside={role === 'dialog'}
      returnFocus={false}
      padding="lg"
      radius="lg"
      classNames={classes}
    >
      <Modal.Overlay />
      <Modal.Content renderRoot={(root) => <section {...root} role={role} />}>
        <Modal.Header role="presentation">
          <Modal.Title>{title}</Modal.Title>
          {role === 'dialog' && <Modal.CloseButton aria-label={closeLabel} />}
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
