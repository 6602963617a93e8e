import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { APPLICATION_FIELDS, byField } from '../../../server/contract/application-fields.ts';
import { CORRECTABLE, correctApplication } from '../../../server/contract/desk/correction.ts';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { write } from '../write.ts';

export function CorrectDetails({ application }: { application: Application }) {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="compact-sm" variant="default" onClick={open}>
        Correct
      </Button>
      {isOpen && <CorrectionDialog application={application} onClose={close} />}
    </>
  );
}

function phoneHint({ phoneE164, callConsent }: Application): string {
  return [
    phoneE164 ? `It is read as ${phoneE164}.` : 'It cannot be read as a number.',
    'Start with + to give the country.',
    callConsent && 'The AI calls another number only once you retry the call.',
  ]
    .filter(Boolean)
    .join(' ');
}

function CorrectionDialog(props: { application: Application; onClose: () => void }) {
  const { application, onClose } = props;
  const form = useForm({ initialValues: byField([...CORRECTABLE], (name) => application[name]) });
  const save = useMutation({
    // Only what was edited is sent, so that a colleague's correction of another field stands.
    mutationFn: (typed: typeof form.values) =>
      write(correctApplication, {
        params: { id: application.applicationId },
        json: byField(
          CORRECTABLE.filter((name) => typed[name] !== form.getInitialValues()[name]),
          (name) => typed[name],
        ),
      }),
    onSuccess: onClose,
  });

  return (
    <Dialog title="Correct the details" onClose={onClose}>
      <Form form={form} mutation={save} autoComplete="off">
        {CORRECTABLE.map((name) => (
          <TextInput
            key={name}
            name={name}
            label={APPLICATION_FIELDS[name].label}
            inputMode={({ name: 'text', email: 'email', phone: 'tel' } as const)[name]}
            description={name === 'phone' ? phoneHint(application) : undefined}
            data-autofocus={name === 'name' || undefined}
            {...form.getInputProps(name)}
          />
        ))}
        <Button type="submit" mt="xs" loading={save.isPending}>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}
