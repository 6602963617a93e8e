import { Button } from '../layout/button.tsx';
import { Notice } from '../layout/notice.tsx';

export function PairingLost({ onPair }: { onPair: () => void }) {
  return (
    <Notice kind="problem" title="The server does not accept this tablet.">
      <p>Nothing has been deleted. What is waiting goes as soon as you enter a new code.</p>
      <Button variant="primary" onClick={onPair}>
        Pair again
      </Button>
    </Notice>
  );
}
