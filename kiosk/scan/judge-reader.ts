import { notReady, ready, type Finding } from '../readiness/findings.ts';
import type { ReaderStatus } from './reader/status.ts';

const TEST_AGAIN = 'Visitors photograph and type instead. Close other apps, then test it again.';

const PROBLEMS = {
  unsupported: notReady(
    'This browser cannot run the reader.',
    'Visitors type instead. It needs an https:// address, and on an iPad version 16.4 or later.',
  ),
  'no-space': notReady(
    'There is too little room for the reader’s files.',
    'Visitors photograph and type instead. Remove apps or videos, never this browser’s data.',
  ),
  unreachable: notReady(
    'The reader’s files could not be fetched.',
    'Visitors photograph and type for now. The kiosk tries again whenever it is online.',
  ),
  failed: notReady('Reading failed, so scanning has stopped.', TEST_AGAIN),
  slow: notReady('Reading took too long, so scanning has stopped.', TEST_AGAIN),
  died: notReady('The app closed while it was reading, so scanning has stopped.', TEST_AGAIN),
};

/** The reader's line in the readiness list. */
export function judgeReader(status: ReaderStatus, isWanted: boolean): Finding {
  if (!isWanted) return ready('It is turned off. Visitors photograph and type.');
  if ('problem' in status) return PROBLEMS[status.problem];
  if ('seconds' in status)
    return ready(`It read a test page in ${status.seconds.toFixed(1)} seconds.`);
  return 'fetched' in status
    ? notReady(`Fetching the reader: ${status.fetched}%.`, 'Stay online until it is done.')
    : notReady('Reading a test page…', '“Scan my CV” is offered once that has passed.');
}
