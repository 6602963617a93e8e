import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import {
  eraseUnmatched,
  listUnmatched,
  type Unmatched,
} from '../../../server/contract/events/desk-unmatched.ts';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { Time } from '../parts/time.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { CvLink, CvSizeAndTime } from './cv-download.tsx';

function HeldItems({ cvs, note }: Pick<Unmatched, 'cvs' | 'note'>) {
  return (
    <>
      {cvs.map((cv) => (
        <div key={cv.cvId}>
          <CvLink cv={cv} /> · <CvSizeAndTime cv={cv} />
        </div>
      ))}
      {note && (
        <>
          <Text inherit c="var(--text)" dir="auto" style={{ whiteSpace: 'pre-wrap' }}>
            {note.text}
          </Text>
          {note.rating !== null && `Rated ${note.rating} of 5 · `}
          <bdi>{note.author}</bdi> · <Time at={note.receivedAt} />
        </>
      )}
    </>
  );
}

export function UnmatchedPanel() {
  const items = useOperation(listUnmatched, {}, OCCASIONAL).data?.items ?? [];
  const [erasing, setErasing] = useState<Unmatched>();
  if (items.length === 0 && !erasing) return null;

  return (
    <Card
      title="Waiting for their application"
      description="These notes and CVs came first. Each joins its application as soon as the tablet syncs or its rescue file is imported."
    >
      <List>
        {items.map((item) => (
          <ListItem
            key={item.key}
            title={item.reference}
            detail={<HeldItems cvs={item.cvs} note={item.note} />}
          >
            <Button
              size="xs"
              variant="default"
              aria-label={`Erase ${item.reference}`}
              onClick={() => setErasing(item)}
            >
              Erase
            </Button>
          </ListItem>
        ))}
      </List>
      {erasing && (
        <ConfirmDialog
          title={`Erase what is held for ${erasing.reference}?`}
          confirmLabel="Erase for good"
          onConfirm={() => write(eraseUnmatched, { params: { key: erasing.key } })}
          onClose={() => setErasing(undefined)}
        >
          This cannot be undone, and a later sync will not bring it back. If the application itself
          comes, it is stored without it.
        </ConfirmDialog>
      )}
    </Card>
  );
}
