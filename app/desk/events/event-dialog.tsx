import { Button, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useId } from 'react';
import { check } from '../../../server/contract/check.ts';
import {
  eventFieldsSchema,
  type EventFields,
  type HiringEvent,
} from '../../../server/contract/events/event.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Notice } from '../parts/notice.tsx';
import { useAction } from '../use-action.ts';

interface Props {
  title: string;
  submitLabel: string;
  event?: HiringEvent;
  onSave: (fields: EventFields) => Promise<unknown>;
  onClose: () => void;
}

export function EventDialog({ title, submitLabel, event, onSave, onClose }: Props) {
  const zonesId = useId();
  const save = useAction((fields: EventFields) => onSave(fields).then(onClose));
  const form = useForm({
    initialValues: {
      name: event?.name ?? '',
      timeZone: event?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      roles: event?.roles.join('\n') ?? '',
    },
  });

  function submit(values: typeof form.values) {
    const checked = check(eventFieldsSchema, { ...values, roles: values.roles.split('\n') });
    if (checked.ok) return save.run(checked.value);
    const errors = Object.entries(checked.fields).map(
      ([path, problem]) => [path.replace(/\..*/, ''), problem] as const,
    );
    form.setErrors(Object.fromEntries(errors));
    form.getInputNode(errors[0]?.[0] ?? 'name')?.focus();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form noValidate onSubmit={form.onSubmit(submit)}>
        <Stack>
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
          {save.error && <Notice tone="danger">{save.error.message}</Notice>}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" loading={save.isBusy}>
              {submitLabel}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
