import { useState } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import { pageSender } from './page-sender.ts';

/** The button stays busy at least this long, since a refused connection fails too fast to see. */
const VISIBLE_FOR_MS = 600;

export function SendNowButton({ entryKey }: { entryKey: string }) {
  const { offline } = useMessages();
  const [isTrying, setTrying] = useState(false);

  async function sendNow() {
    setTrying(true);
    await Promise.all([
      pageSender.sendNow({ only: ({ key }) => key === entryKey }),
      new Promise((resolve) => setTimeout(resolve, VISIBLE_FOR_MS)),
    ]);
    setTrying(false);
  }

  return (
    <button
      type="button"
      className={buttonClass('secondary', 'small')}
      onClick={() => void sendNow()}
    >
      {isTrying ? offline.trying : offline.sendNow}
    </button>
  );
}
