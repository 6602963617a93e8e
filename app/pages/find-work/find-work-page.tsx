import { IconMessages, IconSend, IconUserCheck } from '@tabler/icons-react';
import { findWork } from '../../content.ts';
import { FormPage } from '../parts/form-page.tsx';

export default function FindWorkPage() {
  return (
    <FormPage copy={findWork} icons={[IconSend, IconMessages, IconUserCheck]}>
      {null}
    </FormPage>
  );
}
