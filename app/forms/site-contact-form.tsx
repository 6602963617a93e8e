import { ApplicationInput, MessageField } from './fields.tsx';
import { MESSAGE } from './kinds.ts';
import { SiteForm } from './site-form.tsx';
import { useFormStart, type FormStart } from './use-form-start.ts';
import { useMessageForm } from './use-message-form.ts';
import { useSiteDelivery } from './use-site-delivery.ts';

export function SiteContactForm() {
  const start = useFormStart(MESSAGE);
  return <Form key={start.round} start={start} />;
}

function Form({ start }: { start: FormStart }) {
  const delivery = useSiteDelivery(MESSAGE, start);
  const submission = useMessageForm(delivery.options);
  const { form } = submission;

  return (
    <SiteForm delivery={delivery} submission={submission}>
      <ApplicationInput name="name" {...form.getInputProps('name')} />
      <ApplicationInput name="email" {...form.getInputProps('email')} />
      <MessageField {...form.getInputProps('message')} />
    </SiteForm>
  );
}
