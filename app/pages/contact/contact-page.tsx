import { IconFileText, IconShieldLock, IconUsers } from '@tabler/icons-react';
import { SiteContactForm } from '../../forms/site-contact-form.tsx';
import { useMessages } from '../../language/messages.ts';
import { FormPage } from '../parts/form-page.tsx';

export default function ContactPage() {
  const { contact } = useMessages();
  return (
    <FormPage copy={contact} icons={[IconUsers, IconFileText, IconShieldLock]}>
      <SiteContactForm />
    </FormPage>
  );
}
