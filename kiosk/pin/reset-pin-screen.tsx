import { isNotEmpty, useForm } from '@mantine/form';
import { FRESH_CODE_MINUTES } from '../../server/contract/events/pairing.ts';
import { BackButton } from '../layout/back-button.tsx';
import { CardForm } from '../layout/card-form.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { NewPinField, PairingCodeField } from '../layout/text-field.tsx';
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

  async function submit({ code, pin }: typeof form.values) {
    const problem = await pair({ code, name: tabletName, resetPin: true });
    if (problem) return form.setFieldError('code', problem);
    await replacePin(pin);
    onDone();
  }

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onBack} />}>
      <ScreenTitle lead="This needs a network. Nothing on the tablet is deleted, and sending never needs the PIN.">
        Choose a new PIN
      </ScreenTitle>
      <CardForm form={form} submitLabel="Reset the PIN" onSubmit={submit}>
        <PairingCodeField
          description={`Make a new one for your event in the desk, and enter it within ${FRESH_CODE_MINUTES} minutes.`}
          {...form.getInputProps('code')}
        />
        <NewPinField label="New PIN" {...form.getInputProps('pin')} />
      </CardForm>
    </Screen>
  );
}
