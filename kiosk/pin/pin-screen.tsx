import { Button, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useForceUpdate, useInterval } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Card } from '../../app/ui/card.tsx';
import { Form } from '../../app/ui/form.tsx';
import { SECOND } from '../../server/contract/time.ts';
import { BackButton } from '../layout/back-button.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import type { Settings } from '../settings/settings.ts';
import { pinProblem } from './pin-hash.ts';
import classes from './pin-screen.module.css';
import { secondsUntilNextTry, tryPin } from './try-pin.ts';

interface PinScreenProps {
  settings: Settings;
  onUnlock: () => void;
  onForgotten: () => void;
  onBack: () => void;
  children: ReactNode;
}

export function PinScreen({ settings, onUnlock, onForgotten, onBack, children }: PinScreenProps) {
  const form = useForm({ initialValues: { pin: '' }, validate: { pin: pinProblem } });
  const input = useRef<HTMLInputElement>(null);
  useInterval(useForceUpdate(), SECOND, { autoInvoke: true });
  const seconds = secondsUntilNextTry(settings);

  useEffect(() => input.current?.focus(), []);

  const unlock = useMutation({
    async mutationFn({ pin }: typeof form.values) {
      input.current?.focus();
      if (secondsUntilNextTry(settings) > 0) return;
      form.reset();
      if (await tryPin(pin, settings)) onUnlock();
      else form.setFieldError('pin', 'That PIN is wrong.');
    },
  });

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onBack} />}>
      <ScreenTitle lead="Here to apply? Tap Back.">For staff only</ScreenTitle>
      {children}
      <Card>
        <Form form={form} mutation={unlock} autoComplete="off">
          {/* Not `type="password"`: the browser would offer to save it, then fill it in for anyone. */}
          <TextInput
            ref={input}
            label="Staff PIN"
            inputMode="numeric"
            className={classes.masked}
            {...form.getInputProps('pin')}
            error={seconds > 0 ? 'Too many wrong tries.' : form.errors.pin}
          />
          <Button type="submit" variant="filled" size="xl" disabled={seconds > 0}>
            {seconds > 0 ? `Try again in ${seconds} s` : 'Unlock'}
          </Button>
        </Form>
      </Card>
      <Button onClick={onForgotten}>Forgotten it?</Button>
    </Screen>
  );
}
