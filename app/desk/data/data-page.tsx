import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { check } from '../../../server/contract/check.ts';
import { emailSchema } from '../../../server/contract/submissions.ts';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { Page } from '../parts/page.tsx';
import { useStaff } from '../use-staff.ts';
import { refreshScreen } from '../write.ts';
import { AuditPanels } from './audit-panels.tsx';
import { ErasePersonDialog } from './erase-person-dialog.tsx';
import { HeldJobsPanel } from './held-jobs.tsx';

export function DataPage() {
  const { isOwner } = useStaff();
  return (
    <Page
      title="Data"
      description="Every export and erasure is recorded, with who did it, for the owner to see."
    >
      {isOwner && <HeldJobsPanel />}
      <ErasePersonPanel />
      {isOwner && <AuditPanels />}
    </Page>
  );
}

function ErasePersonPanel() {
  const [email, setEmail] = useState<string>();
  const form = useForm({
    initialValues: { email: '' },
    validate: {
      email(typed) {
        const checked = check(emailSchema, typed);
        return checked.ok ? null : checked.fields.body;
      },
    },
  });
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
