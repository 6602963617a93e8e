import { Button, TextInput } from '@mantine/core';
import { useState } from 'react';
import { check } from '../../../server/contract/check.ts';
import { emailSchema } from '../../../server/contract/submissions.ts';
import { announceChange, DeskError } from '../api.ts';
import { ActionForm, useFormAction } from '../parts/action-form.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { Page } from '../parts/page.tsx';
import { Panel } from '../parts/panel.tsx';
import { useStaff } from '../use-staff.ts';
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
  const ask = useFormAction(async (field) => {
    const checked = check(emailSchema, field('email'));
    if (!checked.ok) throw new DeskError('invalid', 'The email is wrong.', checked.fields);
    setEmail(checked.value);
  });
  return (
    <Panel
      title="Erase a person"
      description="For someone who asks to be forgotten: every application and message from one address. You see how many before you confirm."
    >
      <ActionForm action={ask}>
        <FieldRow>
          <TextInput
            name="email"
            label="Their email"
            type="email"
            autoComplete="off"
            flex="1 1 12rem"
            error={ask.error?.fields.body}
          />
          <Button type="submit" variant="default">
            Erase…
          </Button>
        </FieldRow>
      </ActionForm>
      {email && (
        <ErasePersonDialog
          email={email}
          onErased={announceChange}
          onClose={() => setEmail(undefined)}
        />
      )}
    </Panel>
  );
}
