import { cleanNotifications, showNotification } from '@mantine/notifications';
import { Toast, type ToastContent } from './toast.tsx';

export const clearToasts = () => cleanNotifications();

/** Shows a toast in place of any other. */
export function showToast(content: ToastContent): void {
  clearToasts();
  showNotification({
    message: content.message,
    renderNotification: () => <Toast {...content} onDismiss={clearToasts} />,
  });
}
