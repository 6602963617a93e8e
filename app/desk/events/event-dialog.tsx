import { Button, Group, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { check } from '../../../server/contract/check.ts';
import {
  eventFieldsSchema,
  type EventFields,
  type HiringEvent,
} from '../../../server/contract/events/event.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';

interface Props {
  title: string;
  submitLabel: string;
  event?: HiringEvent;
  onSave: (fields: EventFields) => Promise<unknown>;
  onClose: () => void;
}

export function EventDialog({ title, submitLabel, event, onSave, onClose }: Props) {
  const zonesId = useId();
  const form = useForm({
    initialValues: {
      name: event?.name ?? '',
      timeZone: event?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      roles: event?.roles.join('\n') ?? '',
    },
    validate(values) {
      const checked = check(eventFieldsSchema, { ...values, roles: values.roles.split('\n') });
      return checked.ok ? {} : checked.fields;
    },
  });
  const save = useMutation({
    mutationFn: (values: typeof form.values) =>
      onSave({ ...values, roles: values.roles.split('\n') }),
    onSuccess: onClose,
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} mutation={save}>
        <TextInput
          label="Event name"
          description="Applicants see it on the tablets and on the poster."
          dir="auto"
          data-autofocus
          {...form.getInputProps('name')}
        />
        <TextInput
          label="Time zone"
          description="Applicants from this event are called only in its daytime."
          list={zonesId}
          autoComplete="off"
          spellCheck={false}
          {...form.getInputProps('timeZone')}
        />
        <datalist id={zonesId}>
          {Intl.supportedValuesOf('timeZone').map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </datalist>
        <Textarea
          label="Roles"
          description="Optional. One on each line, for applicants to choose from."
          rows={4}
          resize="vertical"
          dir="auto"
          {...form.getInputProps('roles')}
        />
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={save.isPending}>
            {submitLabel}
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}
