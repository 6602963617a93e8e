import { Button } from '@mantine/core';
import { KEY_PATTERN, referenceFor } from '../../../../server/contract/reference.ts';
import type { RescuedEntry } from '../../../rescue/format.ts';
import type { ImportedEntry } from '../../../rescue/import-rescue.ts';
import { Panel } from '../../parts/panel.tsx';
import classes from '../events.module.css';

const SHOWN_FIELDS = ['name', 'email', 'phone', 'message', 'text'];

function referenceOf({ key, fields: { applicationKey } }: RescuedEntry): string {
  const own = typeof applicationKey === 'string' ? applicationKey : key;
  return KEY_PATTERN.test(own) ? referenceFor(own) : 'Unknown';
}

const contentOf = ({ fields }: RescuedEntry) =>
  SHOWN_FIELDS.map((name) => fields[name])
    .filter((value) => typeof value === 'string')
    .join(' · ');

function save(cv: Blob, name: string) {
  const href = URL.createObjectURL(cv);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows enough of each to reach the person, since the tablet may never come back. */
export function LeftOut({ entries }: { entries: Extract<ImportedEntry, { reason: string }>[] }) {
  return (
    <Panel
      title="Left out"
      description="These are still on the tablet and in the rescue file. One that was refused can be corrected in the tablet’s staff panel and exported again."
    >
      <ul className={classes.rows}>
        {entries.map(({ entry, reason, cv }, index) => (
          <li key={index}>
            <strong className={classes.reference}>{referenceOf(entry)}</strong>
            <div className={classes.stack}>
              <strong>{reason}</strong>
              <div className={classes.typed} dir="auto">
                {contentOf(entry)}
              </div>
            </div>
            {cv && (
              <Button
                size="xs"
                variant="default"
                onClick={() => save(cv, entry.file?.name ?? 'cv')}
              >
                Save its CV
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
