import { Progress } from '@mantine/core';
import { Notice } from '../../../app/ui/notice.tsx';
import type { Progress as SyncCount } from '../../../sw/outbox/sender.ts';

export function SyncProgress({ done, total }: SyncCount) {
  const label = `${done} of ${total} tried`;
  return (
    <Notice title="Sending. Keep this open, with the screen on.">
      {total > 0 && (
        <>
          {label}
          <Progress value={(100 * done) / total} mt={4} aria-label={label} />
        </>
      )}
    </Notice>
  );
}
