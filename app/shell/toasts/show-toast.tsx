import { cleanNotifications, showNotification } from '@mantine/notifications';
import { Toast, type ToastContent } from './toast.tsx';

/** Shows a toast in place of any other. */
export function showToast(content: ToastContent): void {
  cleanNotifications();
  showNotification({
    message: content.message,
    renderNotification: () => <Toast {...content} onDismiss={clearToasts} />,
  });
}

export function clearToasts(): void {
  cleanNotifications();
}
