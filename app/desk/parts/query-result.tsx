import { Button, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice.tsx';
import type { Query } from '../use-operation.ts';
import classes from './parts.module.css';

interface Props<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows the data once it is there, and above it any failure to load it afresh. */
export function QueryResult<Data>({ query: { data, error, reload }, children }: Props<Data>) {
  const retry = (
    <Button size="compact-sm" variant="default" onClick={reload}>
      Try again
    </Button>
  );
  return (
    <>
      {error && (
        <Notice tone="danger" action={retry}>
          {error.message}
        </Notice>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

export function Loading() {
  return (
    <output className={classes.loading} aria-label="Loading">
      <Loader size="sm" />
    </output>
  );
}
