import { Text } from '@mantine/core';
import { useMessages } from '../../app/language/messages.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { judgeReader } from './judge-reader.ts';
import { useReaderStatus } from './reader/status.ts';

/** Tells whoever has just set the tablet up that it is too soon to take it offline. */
export function ReaderProgress() {
  const words = useMessages().scan;
  const status = useReaderStatus();
  if ('problem' in status || 'seconds' in status) return null;
  return (
    <Text c="dimmed" size="lg">
      {'fetched' in status ? words.fetching({ percent: status.fetched }) : words.preparing}
    </Text>
  );
}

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
