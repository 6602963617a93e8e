import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { emailSchema } from '../../../server/contract/submissions.ts';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { Page } from '../parts/page.tsx';
import { useStaff } from '../use-staff.ts';
import { refreshScreen } from '../write.ts';
import { AccessRequestPanel } from './access-request-panel.tsx';
import { AuditPanels } from './audit-panels.tsx';
import { BackupsPanel } from './backups-panel.tsx';
import { ErasePersonDialog } from './erase-person-dialog.tsx';
import { HeldJobsPanel } from './held-jobs.tsx';
import { useEmailForm } from './use-email-form.ts';

export function DataPage() {
  const { isOwner } = useStaff();
  return (
    <Page
      title="Data"
      description="Every export and erasure is recorded, with who did it, for the owner to see."
    >
      {isOwner && <HeldJobsPanel />}
      <AccessRequestPanel />
      <ErasePersonPanel />
      {isOwner && <BackupsPanel />}
      {isOwner && <AuditPanels />}
    </Page>
  );
}

function ErasePersonPanel() {
  const [email, setEmail] = useState<string>();
  const form = useEmailForm();
  const ask = useMutation({
    mutationFn: async (values: typeof form.values) => setEmail(emailSchema.parse(values.email)),
  });
  return (
    <Card
      title="Erase a person"
      description="For someone who asks to be forgotten: every application and message from one address. You see how many before you confirm."
    >
      <Form form={form} mutation={ask}>
        <FieldRow>
          <TextInput
            label="Their email"
            type="email"
            autoComplete="off"
            flex="1 1 12rem"
            {...form.getInputProps('email')}
          />
          <Button type="submit" variant="default">
            Erase…
          </Button>
        </FieldRow>
      </Form>
      {email && (
        <ErasePersonDialog
          email={email}
          onErased={refreshScreen}
          onClose={() => setEmail(undefined)}
        />
      )}
    </Card>
  );
}
