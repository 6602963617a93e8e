import { Button, Text } from '@mantine/core';
import { KEY_PATTERN, referenceFor } from '../../../../server/contract/reference.ts';
import type { RescuedEntry } from '../../../rescue/format.ts';
import type { ImportedEntry } from '../../../rescue/import-rescue.ts';
import { saveFile } from '../../../rescue/save-file.ts';
import { Card } from '../../../ui/card.tsx';
import { List, ListItem } from '../../../ui/list.tsx';

const SHOWN_FIELDS = ['name', 'email', 'phone', 'message', 'text'];

function referenceOf({ key, fields: { applicationKey } }: RescuedEntry): string {
  const own = typeof applicationKey === 'string' ? applicationKey : key;
  return KEY_PATTERN.test(own) ? referenceFor(own) : 'Unknown';
}

const contentOf = ({ fields }: RescuedEntry) =>
  SHOWN_FIELDS.map((name) => fields[name])
    .filter((value) => typeof value === 'string')
    .join(' · ');

/** Shows enough of each to reach the person, since the tablet may never come back. */
export function SkippedEntries({
  entries,
}: {
  entries: Extract<ImportedEntry, { reason: string }>[];
}) {
  return (
    <Card
      title="Left out"
      description="These are still on the tablet and in the rescue file. One that was refused can be corrected in the tablet’s staff panel and exported again."
    >
      <List>
        {entries.map(({ entry, reason, cv }, index) => (
          <ListItem
            key={index}
            title={`${referenceOf(entry)} · ${reason}`}
            detail={
              <Text inherit dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
                {contentOf(entry)}
              </Text>
            }
          >
            {cv && (
              <Button
                size="xs"
                variant="default"
                onClick={() => saveFile(cv, entry.file?.name ?? 'cv')}
              >
                Save its CV
              </Button>
            )}
          </ListItem>
        ))}
      </List>
    </Card>
  );
}
