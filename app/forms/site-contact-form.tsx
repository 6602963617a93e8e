import type { Correction } from './correction.ts';
import { EmailField, MessageField, NameField } from './fields.tsx';
import { MESSAGE } from './kinds.ts';
import { SiteForm } from './site-form.tsx';
import { useCorrection } from './use-correction.ts';
import { useMessageForm } from './use-message-form.ts';
import { useSiteDelivery } from './use-site-delivery.ts';

export function SiteContactForm() {
  const correcting = useCorrection();
  return <Form key={correcting?.entry.key} correcting={correcting} />;
}

function Form({ correcting }: { correcting: Correction | undefined }) {
  const delivery = useSiteDelivery(MESSAGE, correcting);
  const submission = useMessageForm(delivery.options);
  const { form } = submission;

  return (
    <SiteForm
      title="Send us a message"
      submitLabel="Send Message"
      pendingLabel="Sending..."
      delivery={delivery}
      submission={submission}
    >
      <NameField {...form.getInputProps('name')} />
      <EmailField {...form.getInputProps('email')} />
      <MessageField {...form.getInputProps('message')} />
    </SiteForm>
  );
}
