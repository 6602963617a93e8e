import { Button } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Card } from '../../app/ui/card.tsx';
import { Form } from '../../app/ui/form.tsx';
import { FRESH_CODE_MINUTES } from '../../server/contract/events/pairing.ts';
import { BackButton } from '../layout/back-button.tsx';
import { NewPinField, PairingCodeField } from '../layout/fields.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { pair } from '../pairing/pair.ts';
import { pinProblem } from './pin-hash.ts';
import { replacePin } from './try-pin.ts';

interface ResetPinScreenProps {
  tabletName: string;
  onDone: () => void;
  onBack: () => void;
}

export function ResetPinScreen({ tabletName, onDone, onBack }: ResetPinScreenProps) {
  const form = useForm({
    initialValues: { code: '', pin: '' },
    validate: { code: isNotEmpty('Pairing code is required.'), pin: pinProblem },
  });

  const submit = useMutation({
    async mutationFn({ code, pin }: typeof form.values) {
      const problem = await pair({ code, name: tabletName, resetPin: true });
      if (problem) return form.setFieldError('code', problem);
      await replacePin(pin);
      onDone();
    },
  });

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onBack} />}>
      <ScreenTitle lead="This needs a network. Nothing is deleted, a paired tablet stays with its event, and sending never needs the PIN.">
        Choose a new PIN
      </ScreenTitle>
      <Card>
        <Form form={form} mutation={submit} autoComplete="off">
          <PairingCodeField
            description={`Make a new one for your event in the desk, and enter it within ${FRESH_CODE_MINUTES} minutes.`}
            {...form.getInputProps('code')}
          />
          <NewPinField label="New PIN" {...form.getInputProps('pin')} />
          <Button type="submit" variant="filled" size="xl" mt="xs" aria-disabled={submit.isPending}>
            Reset the PIN
          </Button>
        </Form>
      </Card>
    </Screen>
  );
}
