import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { List } from '../../app/ui/list.tsx';

/** Shows its first `limit` items until it is asked for the rest. */
export function ExpandableList({ limit, children }: { limit: number; children: ReactElement[] }) {
  const [expanded, setExpanded] = useState(false);
  return (
    <>
      <List>{expanded ? children : children.slice(0, limit)}</List>
      {children.length > limit && (
        <Button aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : `Show all ${children.length}`}
        </Button>
      )}
    </>
  );
}
