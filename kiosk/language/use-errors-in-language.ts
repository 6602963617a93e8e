import { useDidUpdate } from '@mantine/hooks';
import { useMessages } from '../../app/language/messages.ts';
import { clearToasts } from '../../app/shell/toasts/show-toast.tsx';

/** Drops errors that were worded in the language before. Submitting finds them again. */
export function useErrorsInLanguage(form: { clearErrors: () => void }): void {
  useDidUpdate(() => {
    form.clearErrors();
    clearToasts();
  }, [useMessages().locale]);
}
