import { Button, Menu } from '@mantine/core';
import { useState } from 'react';
import {
  listConnectors,
  sendRecords,
  type ConnectorView,
  type SendResult,
} from '../../../server/contract/destinations/operations.ts';
import { showToast } from '../../shell/toasts/show-toast.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { useOperation } from '../use-operation.ts';
import { write } from '../write.ts';

interface Props {
  noun: ConnectorView['takes'];
  /** Such as "3 applications". */
  amount: string;
  /** The selection's ids, in as many batches as it takes. */
  batches: () => AsyncIterable<number[]> | number[][];
  onSent: () => void;
}

const OUTCOMES: [keyof SendResult, string][] = [
  ['queued', 'On the way'],
  ['already', 'Sent before'],
  ['untied', 'Not sent, since their opening is tied to no job'],
  ['askedForErasure', 'Not sent, since they asked for erasure'],
  ['inBurst', 'Not sent, since they wait in a burst'],
];

function report(title: string, results: SendResult[]) {
  const sum = (key: keyof SendResult) => results.reduce((total, one) => total + one[key], 0);
  const sentences = OUTCOMES.flatMap(([key, words]) =>
    sum(key) > 0 ? `${words}: ${sum(key).toLocaleString()}.` : [],
  );
  const isWhole = sum('untied') + sum('askedForErasure') + sum('inBurst') === 0;
  showToast({
    kind: isWhole ? 'success' : 'error',
    title: isWhole ? `Sending to ${title}` : `Not everyone goes to ${title}`,
    message: sentences.join(' '),
  });
}

export function SendToMenu({ noun, amount, batches, onSent }: Props) {
  const [chosen, setChosen] = useState<ConnectorView>();
  const all = useOperation(listConnectors).data?.items ?? [];
  const connectors = all.filter(({ isOn, takes }) => isOn && takes === noun);
  if (connectors.length === 0) return null;

  async function send({ name, title }: ConnectorView) {
    const results: SendResult[] = [];
    for await (const ids of batches()) {
      results.push(await write(sendRecords, { params: { name }, json: { ids } }));
    }
    report(title, results);
    onSent();
  }

  return (
    <>
      <DeskMenu
        button={
          <Button size="xs" fz="sm" variant="default">
            Send to…
          </Button>
        }
      >
        {connectors.map((connector) => (
          <Menu.Item key={connector.name} onClick={() => setChosen(connector)}>
            {connector.title}
          </Menu.Item>
        ))}
      </DeskMenu>
      {chosen && (
        <ConfirmDialog
          title={`Send to ${chosen.title}?`}
          confirmLabel="Send"
          isDestructive={false}
          onConfirm={() => send(chosen)}
          onClose={() => setChosen(undefined)}
        >
          {amount} will go to {chosen.title}, and cannot be called back. Nobody is sent twice.
        </ConfirmDialog>
      )}
    </>
  );
}
