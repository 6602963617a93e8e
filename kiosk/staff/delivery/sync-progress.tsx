import type { Progress } from '../../../sw/outbox/sender.ts';
import { Notice } from '../../layout/notice.tsx';
import classes from './sync-progress.module.css';

export function SyncProgress({ done, total }: Progress) {
  return (
    <Notice kind="info" title="Sending. Keep this open, with the screen on.">
      {total > 0 && (
        <label className={classes.progress}>
          {done} of {total} tried
          <progress value={done} max={total} />
        </label>
      )}
    </Notice>
  );
}
