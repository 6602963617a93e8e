import { IconFileText, IconShieldLock, IconUsers } from '@tabler/icons-react';
import { contact } from '../../content.ts';
import { SiteContactForm } from '../../forms/site-contact-form.tsx';
import { FormPage } from '../parts/form-page.tsx';

export default function ContactPage() {
  return (
    <FormPage copy={contact} icons={[IconUsers, IconFileText, IconShieldLock]}>
      <SiteContactForm />
    </FormPage>
  );
}
