import { ApplicationInput, MessageField } from '../../app/forms/fields.tsx';
import { useMessageForm } from '../../app/forms/use-message-form.ts';
import { useMessages } from '../../app/language/messages.ts';
import { useErrorsInLanguage } from '../language/use-errors-in-language.ts';
import { KIOSK_FIELD } from '../layout/kiosk-field.ts';
import { EmailPreview } from './email-preview.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';

export function MessageScreen(props: KioskFormProps) {
  const words = useMessages().kiosk.message;
  const { correcting, onAccepted } = props;
  const state = useMessageForm({ source: 'kiosk', correcting, onAccepted });
  const { form } = state;
  useErrorsInLanguage(form);
  return (
    <FormScreen
      {...props}
      title={words.heading}
      submitLabel={words.submit}
      pendingLabel={words.submitting}
      state={state}
      person={
        <>
          <ApplicationInput name="name" {...KIOSK_FIELD} {...form.getInputProps('name')} />
          <ApplicationInput name="email" {...KIOSK_FIELD} {...form.getInputProps('email')} />
          <EmailPreview
            typed={form.getValues().email}
            onCorrect={(meant) => form.setFieldValue('email', meant)}
          />
        </>
      }
    >
      <MessageField {...KIOSK_FIELD} resize="none" {...form.getInputProps('message')} />
    </FormScreen>
  );
}
