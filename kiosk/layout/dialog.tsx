import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import classes from './dialog.module.css';

interface DialogProps {
  title: string;
  /** Escape was pressed. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** Open for as long as it is mounted. */
export function Dialog({ title, onDismiss, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // Closing it while it is still in the page gives the focus back to where it was.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes.dialog}
      role="alertdialog"
      aria-labelledby={titleId}
      onCancel={onDismiss}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
