import { Button } from '@mantine/core';
import { useMessages } from '../app/language/messages.ts';
import { UpdateWhenIdle } from './device/update-when-idle.tsx';
import { Screen, ScreenTitle } from './layout/screen.tsx';

export function ErrorScreen({ onRestart }: { onRestart: () => void }) {
  const words = useMessages().kiosk.error;
  return (
    <Screen layout="narrow">
      <ScreenTitle lead={words.lead}>{words.heading}</ScreenTitle>
      <Button variant="filled" size="xl" onClick={onRestart}>
        {words.restart}
      </Button>
      <UpdateWhenIdle />
    </Screen>
  );
}
