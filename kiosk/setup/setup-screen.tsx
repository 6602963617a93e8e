import { useForm } from '@mantine/form';
import { requestPersistentStorage } from '../../app/offline/submit.ts';
import { check } from '../../server/contract/check.ts';
import { normaliseCode, tabletNameSchema } from '../../server/contract/events/pairing.ts';
import { tidyLine } from '../../server/contract/typed-text.ts';
import { enterFullScreen } from '../device/full-screen.ts';
import { Button } from '../layout/button.tsx';
import { CardForm } from '../layout/card-form.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { NewPinField, PairingCodeField, TextField } from '../layout/text-field.tsx';
import { pair } from '../pairing/pair.ts';
import { pinProblem } from '../pin/pin-hash.ts';
import { startKiosk } from '../settings/lock.ts';
import type { Settings } from '../settings/settings.ts';
import { SetupWarnings } from './setup-warnings.tsx';
import classes from './setup-screen.module.css';

function nameProblem(name: string) {
  const checked = check(tabletNameSchema, name);
  return checked.ok ? null : Object.values(checked.fields)[0];
}

export function SetupScreen({ settings }: { settings: Settings }) {
  const form = useForm({
    initialValues: { name: settings.name, pin: '', code: '' },
    validate: {
      name: nameProblem,
      pin: pinProblem,
    },
  });

  async function start({ name, pin, code }: typeof form.values) {
    enterFullScreen();
    void requestPersistentStorage();
    const problem = normaliseCode(code) && (await pair({ code, name }));
    if (problem) form.setFieldError('code', `${problem} Or leave it empty, and pair later.`);
    else await startKiosk(tidyLine(name), pin);
  }

  return (
    <Screen corner={<Button onClick={() => location.assign('/')}>Go to the site</Button>}>
      <div className={classes.setup}>
        <div className={layout.stack}>
          <ScreenTitle lead="It will take applications with or without a network, and stay in the kiosk until someone enters the PIN.">
            Set up this tablet
          </ScreenTitle>
          <SetupWarnings />
        </div>
        <CardForm form={form} submitLabel="Start kiosk" onSubmit={start}>
          <TextField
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
        </CardForm>
      </div>
    </Screen>
  );
}
