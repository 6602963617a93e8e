import { Button } from '@mantine/core';
import { useState } from 'react';
import {
  eraseUnmatched,
  listUnmatched,
  type Unmatched,
} from '../../../server/contract/events/desk-unmatched.ts';
import { call } from '../api.ts';
import { ConfirmDialog } from '../parts/confirm-dialog.tsx';
import { Panel } from '../parts/panel.tsx';
import { Time } from '../parts/time.tsx';
import { useQuery } from '../use-query.ts';
import { CvDownload } from './cv-download.tsx';
import classes from './events.module.css';

function Note({ note }: { note: NonNullable<Unmatched['note']> }) {
  return (
    <div>
      <div className={classes.typed} dir="auto">
        {note.text}
      </div>
      <div className={classes.muted}>
        {note.rating !== null && `Rated ${note.rating} of 5 · `}
        <bdi>{note.author}</bdi> · <Time at={note.receivedAt} />
      </div>
    </div>
  );
}

export function UnmatchedPanel() {
  const items = useQuery(listUnmatched, {}, { refreshMs: 30_000 }).data?.items ?? [];
  const [erasing, setErasing] = useState<Unmatched>();
  if (items.length === 0 && !erasing) return null;

  return (
    <Panel
      title="Waiting for their application"
      description="These notes and CVs came first. Each joins its application as soon as the tablet syncs or its rescue file is imported."
    >
      <ul className={classes.rows}>
        {items.map((item) => (
          <li key={item.key}>
            <strong className={classes.reference}>{item.reference}</strong>
            <div className={classes.stack}>
              {item.cvs.map((cv) => (
                <CvDownload key={cv.cvId} cv={cv} />
              ))}
              {item.note && <Note note={item.note} />}
            </div>
            <Button
              size="xs"
              variant="default"
              aria-label={`Erase ${item.reference}`}
              onClick={() => setErasing(item)}
            >
              Erase
            </Button>
          </li>
        ))}
      </ul>
      {erasing && (
        <ConfirmDialog
          title={`Erase what is held for ${erasing.reference}?`}
          confirmLabel="Erase for good"
          onConfirm={() => call(eraseUnmatched, { params: { key: erasing.key } })}
          onClose={() => setErasing(undefined)}
        >
          This cannot be undone, and a later sync will not bring it back. If the application itself
          comes, it is stored without it.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
