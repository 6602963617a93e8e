import { cleanNotifications, notificationsStore, showNotification } from '@mantine/notifications';
import { Toast, type ToastContent } from './toast.tsx';

export function clearToasts(): void {
  // Even with none to clear, Mantine would draw the area again, and a form's save would wait.
  if (notificationsStore.getState().notifications.length > 0) cleanNotifications();
}

/** Shows a toast in place of any other. */
export function showToast(content: ToastContent): void {
  clearToasts();
  showNotification({
    message: content.message,
    renderNotification: () => <Toast {...content} onDismiss={clearToasts} />,
  });
}
