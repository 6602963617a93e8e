import { useForm } from '@mantine/form';
import { requestPersistentStorage } from '../../app/offline/submit.ts';
import { tidyLine } from '../../server/contract/typed-text.ts';
import { enterFullScreen } from '../device/full-screen.ts';
import { Button } from '../layout/button.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { TextField } from '../layout/text-field.tsx';
import { useTask } from '../layout/use-task.ts';
import { pinProblem } from '../pin/pin-hash.ts';
import { startKiosk } from '../settings/lock.ts';
import type { Settings } from '../settings/settings.ts';
import { SetupWarnings } from './setup-warnings.tsx';
import classes from './setup-screen.module.css';

export function SetupScreen({ settings }: { settings: Settings }) {
  const { busy, run } = useTask();
  const form = useForm({
    initialValues: { name: settings.name, pin: '', code: '' },
    validate: {
      name: (name) => (tidyLine(name) ? null : 'Tablet name is required.'),
      pin: pinProblem,
    },
  });

  async function start({ name, pin }: typeof form.values) {
    enterFullScreen();
    void requestPersistentStorage();
    await startKiosk(tidyLine(name), pin);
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
        <form
          className={layout.card}
          noValidate
          onSubmit={form.onSubmit(
            (values) => run(() => start(values)),
            (errors) => form.getInputNode(Object.keys(errors)[0] ?? '')?.focus(),
          )}
        >
          <TextField
            label="Tablet name"
            description="Tells it from the others in the desk, such as “Stand left”."
            {...form.getInputProps('name')}
          />
          <TextField
            label="Staff PIN"
            description="Four to eight digits."
            inputMode="numeric"
            {...form.getInputProps('pin')}
          />
          <TextField
            label="Pairing code"
            description="Optional. It comes from an event in the desk, and you can pair later."
            autoCapitalize="characters"
            {...form.getInputProps('code')}
          />
          <Button type="submit" variant="primary" large aria-disabled={busy}>
            Start kiosk
          </Button>
        </form>
      </div>
    </Screen>
  );
}
