import { Button } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { Card } from '../../app/ui/card.tsx';
import { Form } from '../../app/ui/form.tsx';
import { BackButton } from '../layout/back-button.tsx';
import { PairingCodeField } from '../layout/fields.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { pair } from './pair.ts';

export function PairingScreen({ tabletName, onDone }: { tabletName: string; onDone: () => void }) {
  const form = useForm({
    initialValues: { code: '' },
    validate: { code: isNotEmpty('Pairing code is required.') },
  });

  const submit = useMutation({
    async mutationFn({ code }: typeof form.values) {
      const problem = await pair({ code, name: tabletName });
      if (problem) form.setFieldError('code', problem);
      else onDone();
    },
  });

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onDone} />}>
      <ScreenTitle lead="Get a code from the event in the desk. The first pairing also files what this tablet has already taken under that event.">
        Pair with an event
      </ScreenTitle>
      <Card>
        <Form form={form} mutation={submit} autoComplete="off">
          <PairingCodeField {...form.getInputProps('code')} />
          <Button type="submit" variant="filled" size="xl" mt="xs" aria-disabled={submit.isPending}>
            Pair this tablet
          </Button>
        </Form>
      </Card>
    </Screen>
  );
}
