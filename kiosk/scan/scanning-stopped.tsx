import { Notice } from '../../app/ui/notice.tsx';
import { judgeReader } from './judge-reader.ts';
import { useReaderStatus } from './reader/status.ts';

/** Heads the staff panel when the kiosk has gone back to typing by itself. */
export function ScanningStopped() {
  const status = useReaderStatus();
  if (!('problem' in status) || !['failed', 'slow', 'died'].includes(status.problem)) return null;
  return (
    <Notice title="Visitors cannot scan a CV">
      <p>{judgeReader(status, true).detail}</p>
    </Notice>
  );
}
