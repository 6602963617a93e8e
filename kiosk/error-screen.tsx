import { Button } from '@mantine/core';
import { UpdateWhenIdle } from './device/update-when-idle.tsx';
import { Screen, ScreenTitle } from './layout/screen.tsx';

export function ErrorScreen({ onRestart }: { onRestart: () => void }) {
  return (
    <Screen layout="narrow">
      <ScreenTitle lead="Anything already saved is safe, and will still be sent.">
        Something went wrong
      </ScreenTitle>
      <Button variant="filled" size="xl" onClick={onRestart}>
        Start again
      </Button>
      <UpdateWhenIdle />
    </Screen>
  );
}
