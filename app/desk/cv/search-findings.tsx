import { Text } from '@mantine/core';
import type { Match, MatchSource } from '../../../server/contract/desk/search.ts';

const SOURCES: Record<MatchSource, string> = {
  cv: 'CV',
  note: 'Note',
  message: 'Message',
  form: 'Form',
  answer: 'Answer',
};

/** Takes a line of its own in a row of the inbox. */
export function MatchingLine({ match }: { match?: Match | null }) {
  if (!match) return null;
  return (
    <Text fz={13} lineClamp={2} style={{ gridColumn: '2 / -1', overflowWrap: 'anywhere' }}>
      <Text span inherit fw={600}>
        {SOURCES[match.source]}:
      </Text>{' '}
      <bdi>{match.line}</bdi>
    </Text>
  );
}

export function UnsearchedCvs({ count }: { count?: number }) {
  if (!count) return null;
  return (
    <Text role="note" c="dimmed" fz={13} px="md" py={8} bg="var(--surface-sunken)">
      {count === 1
        ? 'Search could not look inside 1 CV, which is unreadable or still being read.'
        : `Search could not look inside ${count.toLocaleString('en')} CVs, which are unreadable or still being read.`}
    </Text>
  );
}
