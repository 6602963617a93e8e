import { EmailField, MessageField, NameField } from '../../app/forms/fields.tsx';
import { useMessageForm } from '../../app/forms/use-message-form.ts';
import { KIOSK_FIELD } from '../layout/text-field.tsx';
import { EmailReadBack } from './email-read-back.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';

export function MessageScreen(props: KioskFormProps) {
  const { correcting, onAccepted } = props;
  const state = useMessageForm({ source: 'kiosk', correcting, onAccepted });
  const { form } = state;
  return (
    <FormScreen
      {...props}
      title="Write to our team"
      submitLabel="Send Message"
      pendingLabel="Sending..."
      state={state}
      person={
        <>
          <NameField {...KIOSK_FIELD} {...form.getInputProps('name')} />
          <EmailField {...KIOSK_FIELD} {...form.getInputProps('email')} />
          <EmailReadBack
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
