import { Stack, Text, Title } from '@mantine/core';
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
    <Stack className="on-pine" align="start" gap="xs" p="lg" pt="md" bdrs="var(--radius-control)">
      <Title order={2} fz="1rem" fw={650}>
        Pair a tablet
      </Title>
      <output aria-label="Pairing code" className={code ? classes.code : undefined}>
        {code?.pairingCode ?? 'There is no code at the moment. Paired tablets carry on as before.'}
      </output>
      {code && (
        <Text inherit c="var(--text-muted)">
          Open <strong>{location.host}/kiosk</strong> on each tablet and type this code. It works
          until <Time at={code.pairingCodeExpiresAt} />.
        </Text>
      )}
      <Text inherit c="var(--text-muted)">
        Forgotten PIN? A new code resets it, if you type it within {FRESH_CODE_MINUTES} minutes and
        no tablet has used it.
      </Text>
      <button
        type="button"
        className={buttonClass(code ? 'secondary' : 'primary', 'small')}
        aria-disabled={renew.isPending}
        onClick={() => renew.isPending || renew.mutate()}
      >
        New pairing code
      </button>
    </Stack>
  );
}
