import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { listWaitingMailings, undoMailing } from '../../../server/contract/desk/letters.ts';
import { SECOND } from '../../../server/contract/time.ts';
import type { Output } from '../../api/request.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import classes from './letters.module.css';

type Mailing = Output<typeof listWaitingMailings>['items'][number];

function Waiting({ mailing: { key, people, name, status, secondsLeft } }: { mailing: Mailing }) {
  const undo = useMutation({
    mutationFn: () => write(undoMailing, { params: { key } }),
    onSuccess: () =>
      showToast({ kind: 'success', title: 'Undone', message: 'Nothing was sent or changed.' }),
    meta: { failureTitle: 'It was not undone' },
  });
  return (
    <div>
      <p>
        Writing to <bdi>{people === 1 ? name : `${people} people`}</bdi>
        {status && ` and marking as ${status}`} <span aria-live="off">in {secondsLeft} s</span>
      </p>
      <Button size="xs" fz="sm" flex="none" loading={undo.isPending} onClick={() => undo.mutate()}>
        Undo
      </Button>
    </div>
  );
}

/** It comes from the server, so it stays through a move to another record, and through a reload. */
export function UndoBar() {
  const { data } = useOperation(
    listWaitingMailings,
    {},
    { refetchInterval: ({ state }) => (state.data?.items.length ? SECOND : false) },
  );
  return (
    <section
      className={classes.undoBar}
      aria-label={data?.items.length ? 'Waiting to go' : undefined}
      aria-live="polite"
    >
      {data?.items.map((mailing) => (
        <Waiting key={mailing.key} mailing={mailing} />
      ))}
    </section>
  );
}
