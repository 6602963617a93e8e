import { IconMessages, IconSend, IconUserCheck } from '@tabler/icons-react';
import { findWork } from '../../content.ts';
import { SiteApplicationForm } from '../../forms/site-application-form.tsx';
import { FormPage } from '../parts/form-page.tsx';

export default function FindWorkPage() {
  return (
    <FormPage copy={findWork} icons={[IconSend, IconMessages, IconUserCheck]}>
      <SiteApplicationForm />
    </FormPage>
  );
}
