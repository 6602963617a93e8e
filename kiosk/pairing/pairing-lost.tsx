import { Button } from '@mantine/core';
import { Notice } from '../../app/ui/notice.tsx';

export function PairingLost({ onPair }: { onPair: () => void }) {
  const action = (
    <Button variant="filled" onClick={onPair}>
      Pair again
    </Button>
  );
  return (
    <Notice tone="danger" title="The server does not accept this tablet." action={action}>
      Nothing has been deleted. What is waiting goes as soon as you enter a new code.
    </Notice>
  );
}
