import { IconFileText, IconShieldLock, IconUsers } from '@tabler/icons-react';
import { contact } from '../../content.ts';
import { FormPage } from '../parts/form-page.tsx';

export default function ContactPage() {
  return (
    <FormPage copy={contact} icons={[IconUsers, IconFileText, IconShieldLock]}>
      {null}
    </FormPage>
  );
}
