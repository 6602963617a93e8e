import { useMutation } from '@tanstack/react-query';
import { renewPairingCode, type EventDetail } from '../../../server/contract/events/desk-events.ts';
import { FRESH_CODE_MINUTES } from '../../../server/contract/events/pairing.ts';
import { buttonClass } from '../../shell/button-class.ts';
import { Time } from '../parts/time.tsx';
import { write } from '../write.ts';
import classes from './events.module.css';

export function PairingCard({ event: { eventId, code } }: { event: EventDetail }) {
  const renew = useMutation({
    mutationFn: () => write(renewPairingCode, { params: { id: eventId } }),
    meta: { failureTitle: 'No new code was made' },
  });
  return (
    <div className={`on-pine ${classes.pairing}`}>
      <h2>Pair a tablet</h2>
      <output aria-label="Pairing code" className={code ? classes.code : undefined}>
        {code?.pairingCode ?? 'There is no code at the moment. Paired tablets carry on as before.'}
      </output>
      {code && (
        <p>
          Open <strong>{location.host}/kiosk</strong> on each tablet and type this code. It works
          until <Time at={code.pairingCodeExpiresAt} />.
        </p>
      )}
      <p>
        Forgotten PIN? A new code resets it, if you type it within {FRESH_CODE_MINUTES} minutes and
        no tablet has used it.
      </p>
      <button
        type="button"
        className={buttonClass(code ? 'secondary' : 'primary', 'small')}
        aria-disabled={renew.isPending}
        onClick={() => renew.isPending || renew.mutate()}
      >
        New pairing code
      </button>
    </div>
  );
}
