import { useId } from 'react';
import { useMessages } from '../language/messages.ts';
import { DeliveredRow, EntryRow } from './entry-rows.tsx';
import { useClaimedKeys } from './keys-on-screen.ts';
import classes from './outbox-notice.module.css';
import { useOutbox } from './use-outbox.ts';

/** What this browser still holds for the site, and what has arrived since its visitor last looked. */
export function OutboxNotice() {
  const { offline } = useMessages();
  const headingId = useId();
  const outbox = useOutbox('site');
  const claimed = useClaimedKeys();
  const isUnclaimed = ({ key }: { key: string }) => !claimed.includes(key);
  const entries = outbox?.entries.filter(isUnclaimed) ?? [];
  const arrived = outbox?.delivered.filter((record) => !record.seen && isUnclaimed(record)) ?? [];
  if (entries.length + arrived.length === 0) return null;

  return (
    <section
      className={classes.notice}
      aria-labelledby={headingId}
      data-all-arrived={entries.length === 0 || undefined}
    >
      <h2 id={headingId} aria-live="polite">
        {entries.length > 0 ? offline.saved : offline.delivered}
      </h2>
      <ul>
        {entries.map((entry) => (
          <EntryRow key={entry.key} entry={entry} />
        ))}
        {arrived.map((record) => (
          <DeliveredRow key={record.key} record={record} />
        ))}
      </ul>
    </section>
  );
}
