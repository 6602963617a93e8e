import { useDrag } from '@mantine/hooks';
import { IconAlertTriangle, IconCheck, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { useMessages } from '../../language/messages.ts';
import classes from './toast.module.css';

const SWIPE_THRESHOLD_PX = 50;

const ICONS = { success: IconCheck, error: IconAlertTriangle };

export interface ToastContent {
  kind: keyof typeof ICONS;
  title: string;
  message?: string;
}

export function Toast(props: ToastContent & { onDismiss: () => void }) {
  const { kind, title, message, onDismiss } = props;
  const [offset, setOffset] = useState(0);
  // Mantine's own swipe goes both ways, and its threshold cannot be set.
  const { ref } = useDrag<HTMLDivElement>(
    ({ movement: [distance], last, canceled }) => {
      setOffset(last ? 0 : Math.max(0, distance));
      if (last && !canceled && distance >= SWIPE_THRESHOLD_PX) onDismiss();
    },
    { axis: 'x', threshold: 5 },
  );
  const Icon = ICONS[kind];

  return (
    <div ref={ref} className={classes.toast} data-kind={kind} style={{ translate: offset }}>
      <span className={classes.icon}>
        <Icon size={20} aria-hidden />
      </span>
      <div className={classes.text}>
        <strong>{title}</strong>
        {message && <p>{message}</p>}
      </div>
      <button
        type="button"
        className={classes.close}
        aria-label={useMessages().toasts.dismiss}
        onClick={onDismiss}
      >
        <IconX size={18} aria-hidden />
      </button>
    </div>
  );
}
