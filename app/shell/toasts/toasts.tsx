import '@mantine/notifications/styles.layer.css';
import { useWindowEvent } from '@mantine/hooks';
import { Notifications, useNotifications } from '@mantine/notifications';
import { useEffect, useRef, useState } from 'react';
import { useMessages } from '../../language/messages.ts';
import { clearToasts } from './show-toast.tsx';
import classes from './toast.module.css';

const DISPLAY_MS = 5000;

/** The notification area. F8 moves focus to it, which keeps the toast open; Escape dismisses it. */
export function Toasts() {
  const area = useRef<HTMLElement>(null);
  const focusedBefore = useRef<EventTarget | null>(null);
  const shownId = useNotifications().notifications[0]?.id;
  const [heldId, setHeldId] = useState<string>();
  const held = heldId !== undefined && heldId === shownId;

  useWindowEvent('keydown', ({ key }) => {
    if (key === 'F8') area.current?.focus();
    if (key === 'Escape' && held) clearToasts();
  });

  const heldToastHasGone = heldId !== undefined && !held;
  useEffect(() => {
    if (heldToastHasGone && focusedBefore.current instanceof HTMLElement) {
      focusedBefore.current.focus({ preventScroll: true });
    }
  }, [heldToastHasGone]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only observes focus
    <section
      ref={area}
      className={classes.area}
      aria-label={useMessages().toasts.area}
      tabIndex={-1}
      onFocus={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) focusedBefore.current = relatedTarget;
        setHeldId(shownId);
      }}
      onBlur={() => setHeldId(undefined)}
    >
      <Notifications
        classNames={{ root: classes.stack }}
        withinPortal={false}
        limit={1}
        autoClose={held ? false : DISPLAY_MS}
        pauseResetOnHover="notification"
        allowDragDismiss={false}
        allowScrollDismiss={false}
        // A toast that faded out would share the screen with the one that replaces it.
        transitionDuration={0}
        notificationMaxHeight={600}
      />
    </section>
  );
}
