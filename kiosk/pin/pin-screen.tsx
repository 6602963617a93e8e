import { useForceUpdate, useInterval } from '@mantine/hooks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BackButton } from '../layout/back-button.tsx';
import { Button } from '../layout/button.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { TextField } from '../layout/text-field.tsx';
import { useTask } from '../layout/use-task.ts';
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
  const [pin, setPin] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const { run } = useTask();
  useInterval(useForceUpdate(), 1000, { autoInvoke: true });
  const seconds = secondsUntilNextTry(settings);

  useEffect(() => input.current?.focus(), []);

  async function unlock() {
    input.current?.focus();
    if (secondsUntilNextTry(settings) > 0) return;
    const malformed = pinProblem(pin);
    setProblem(malformed);
    if (malformed) return;
    setPin('');
    if (await tryPin(pin, settings)) onUnlock();
    else setProblem('That PIN is wrong.');
  }

  return (
    <Screen layout="narrow" corner={<BackButton onClick={onBack} />}>
      <ScreenTitle lead="Here to apply? Tap Back.">For staff only</ScreenTitle>
      {children}
      <form
        className={layout.card}
        onSubmit={(event) => {
          event.preventDefault();
          run(unlock);
        }}
      >
        {/* Not `type="password"`: the browser would offer to save it, then fill it in for anyone. */}
        <TextField
          ref={input}
          label="Staff PIN"
          inputMode="numeric"
          className={classes.masked}
          value={pin}
          error={seconds > 0 ? 'Too many wrong tries.' : problem}
          onChange={(event) => setPin(event.currentTarget.value)}
        />
        <Button type="submit" variant="primary" large disabled={seconds > 0}>
          {seconds > 0 ? `Try again in ${seconds} s` : 'Unlock'}
        </Button>
      </form>
      <Button onClick={onForgotten}>Forgotten it?</Button>
    </Screen>
  );
}
