import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { requestPersistentStorage } from '../../app/offline/submit.ts';
import { Card } from '../../app/ui/card.tsx';
import { Form } from '../../app/ui/form.tsx';
import { check } from '../../server/contract/check.ts';
import { normaliseCode, tabletNameSchema } from '../../server/contract/events/pairing.ts';
import { formatSize } from '../../server/contract/format-size.ts';
import { tidyLine } from '../../server/contract/typed-text.ts';
import { enterFullScreen } from '../device/full-screen.ts';
import { CheckboxChip } from '../layout/chips.tsx';
import { NewPinField, PairingCodeField } from '../layout/fields.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { pair } from '../pairing/pair.ts';
import { pinProblem } from '../pin/pin-hash.ts';
import { READER_BYTES } from '../scan/reader/prepare.ts';
import { startKiosk } from '../settings/lock.ts';
import type { Settings } from '../settings/settings.ts';
import classes from './setup-screen.module.css';
import { SetupWarnings } from './setup-warnings.tsx';

function nameProblem(name: string) {
  const checked = check(tabletNameSchema, name);
  return checked.ok ? null : Object.values(checked.fields)[0];
}

export function SetupScreen({ settings }: { settings: Settings }) {
  const form = useForm({
    initialValues: { name: settings.name, pin: '', code: '', allowScan: settings.allowScan },
    validate: {
      name: nameProblem,
      pin: pinProblem,
    },
  });

  const start = useMutation({
    async mutationFn({ name, pin, code, allowScan }: typeof form.values) {
      enterFullScreen();
      void requestPersistentStorage();
      const problem = normaliseCode(code) && (await pair({ code, name }));
      if (problem) form.setFieldError('code', `${problem} Or leave it empty, and pair later.`);
      else await startKiosk(tidyLine(name), pin, allowScan);
    },
  });

  return (
    <Screen corner={<Button onClick={() => location.assign('/')}>Go to the site</Button>}>
      <div className={classes.setup}>
        <Stack>
          <ScreenTitle lead="It will take applications with or without a network, and stay in the kiosk until someone enters the PIN.">
            Set up this tablet
          </ScreenTitle>
          <SetupWarnings />
        </Stack>
        <Card>
          <Form form={form} mutation={start} autoComplete="off">
            <TextInput
              label="Tablet name"
              description="What the desk calls it, such as “Stand left”."
              {...form.getInputProps('name')}
            />
            <NewPinField label="Staff PIN" {...form.getInputProps('pin')} />
            <PairingCodeField
              description={
                settings.pairing
                  ? `Optional. Without one, it stays paired with ${settings.pairing.event.name}.`
                  : 'Optional. It comes from an event in the desk, and you can pair later.'
              }
              {...form.getInputProps('code')}
            />
            <CheckboxChip
              label={`Visitors may scan a CV (fetches ${formatSize(READER_BYTES)})`}
              checked={form.values.allowScan}
              onChange={(chosen) => form.setFieldValue('allowScan', chosen)}
            />
            <Button
              type="submit"
              variant="filled"
              size="xl"
              mt="xs"
              aria-disabled={start.isPending}
            >
              Start kiosk
            </Button>
          </Form>
        </Card>
      </div>
    </Screen>
  );
}
