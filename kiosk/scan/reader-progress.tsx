import { Text } from '@mantine/core';
import { useMessages } from '../../app/language/messages.ts';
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
