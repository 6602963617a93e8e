import { Button, TextInput } from '@mantine/core';
import { Card } from '../../ui/card.tsx';
import { Form } from '../../ui/form.tsx';
import { FieldRow } from '../parts/field-row.tsx';
import { useAccessRequest } from './use-access-request.tsx';
import { useEmailForm } from './use-email-form.ts';

export function AccessRequestPanel() {
  const form = useEmailForm();
  const { ask, dialog } = useAccessRequest();
  return (
    <Card
      title="Answer an access request"
      description="For someone who asks what you hold on them: a zip that they can read, with their CVs, answers, calls, notes and outcome."
    >
      <Form form={form} mutation={ask}>
        <FieldRow>
          <TextInput
            label="The address that they used"
            type="email"
            autoComplete="off"
            flex="1 1 12rem"
            {...form.getInputProps('email')}
          />
          <Button type="submit" variant="default" loading={ask.isPending}>
            Download their data
          </Button>
        </FieldRow>
      </Form>
      {dialog}
    </Card>
  );
}
