import type { ErrorEvent, Exception, StackFrame } from '@sentry/react';
import { splitLocale } from '../../server/contract/locales.ts';
import { PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { scrubText } from './scrub-text.ts';

interface Surroundings {
  address: { origin: string; pathname: string };
  /** Whether a lower-case word came from someone at this device. */
  isPersonal: (word: string) => boolean;
}

/** These show people's records, which nobody typed here, so any word could be personal. */
const RECORD_PAGES = ['/desk', '/cv', '/my-application'];
const KNOWN_PAGES: string[] = [...PUBLIC_PAGES, '/kiosk', ...RECORD_PAGES];

/** Builds a new event from a list of allowed parts, so that a part unknown today is left out. */
export function scrubEvent(event: ErrorEvent, { address, isPersonal }: Surroundings): ErrorEvent {
  const section = `/${splitLocale(address.pathname).path.split('/')[1] ?? ''}`.toLowerCase();
  const page = KNOWN_PAGES.includes(section) ? section : 'other';
  const withholds = RECORD_PAGES.includes(page) ? () => true : isPersonal;

  const scrubException = ({ type = '', value, stacktrace }: Exception): Exception => ({
    type: /^(?:[A-Z][A-Za-z]{1,30})?(?:Error|Exception)$/.test(type) ? type : 'Error',
    value: scrubText(value ?? '', withholds),
    stacktrace: { frames: stacktrace?.frames?.flatMap((frame) => ownFrame(frame, address.origin)) },
  });

  return {
    type: undefined,
    event_id: event.event_id,
    timestamp: event.timestamp,
    platform: event.platform,
    level: event.level,
    release: event.release,
    environment: event.environment,
    tags: { page },
    exception: { values: event.exception?.values?.map(scrubException) },
  };
}

/**
 * Only frames in our built scripts stay. Any other may be named after the page's address, or be a
 * line of the message that the parser mistook for a frame.
 */
function ownFrame({ filename = '', lineno, colno, function: name }: StackFrame, origin: string) {
  const isOurs =
    filename.startsWith(origin) && /^\/assets\/[\w.-]+\.js$/.test(filename.slice(origin.length));
  return isOurs ? [{ filename, lineno, colno, function: name, in_app: true }] : [];
}
