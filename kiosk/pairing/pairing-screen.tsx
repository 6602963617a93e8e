import { isNotEmpty, useForm } from '@mantine/form';
import { BackButton } from '../layout/back-button.tsx';
import { CardForm } from '../layout/card-form.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { PairingCodeField } from '../layout/text-field.tsx';
import { pair } from './pair.ts';

export function PairingScreen({ tabletName, onDone }: { tabletName: string; onDone: () => void }) {
  const form = useForm({
    initialValues: { code: '' },
    validate: { code: isNotEmpty('Pairing code is required.') },
  });

  async function submit({ code }: typeof form.values) {
    const problem = await pair({ code, name: tabletName });
    if (problem) form.setFieldError('code', problem);
    else onDone();
  }

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead="Get a code from the event in the desk. The first pairing also files what this tablet has already taken under that event.">
        Pair with an event
      </ScreenTitle>
      <CardForm form={form} submitLabel="Pair this tablet" onSubmit={submit}>
        <PairingCodeField {...form.getInputProps('code')} />
      </CardForm>
    </Screen>
  );
}
