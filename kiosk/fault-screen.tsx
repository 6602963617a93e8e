import { UpdateWhenQuiet } from './device/update-when-quiet.tsx';
import { Button } from './layout/button.tsx';
import { Screen, ScreenTitle } from './layout/screen.tsx';

export function FaultScreen({ onRestart }: { onRestart: () => void }) {
  return (
    <Screen layout="narrow">
      <ScreenTitle lead="Anything already saved is safe, and will still be sent.">
        Something went wrong
      </ScreenTitle>
      <Button variant="primary" large onClick={onRestart}>
        Start again
      </Button>
      <UpdateWhenQuiet />
    </Screen>
  );
}
