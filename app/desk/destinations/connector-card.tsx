import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import {
  getRules,
  testConnection,
  type ConnectorView,
} from '../../../server/contract/destinations/operations.ts';
import { request } from '../../api/request.ts';
import { Card } from '../../ui/card.tsx';
import { Notice } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';
import { RulesEditor } from './rules-editor.tsx';

const WHAT_GOES = {
  application:
    'Gets the person, their CV, and a note with the source, answers, outcome and rating.',
  message: 'Gets each contact message as a contact and a note. A known contact is never changed.',
};

export function ConnectorCard({ connector }: { connector: ConnectorView }) {
  const { name, title, takes } = connector;
  const rules = useOperation(getRules, { params: { name } });
  // Not a query, which would ask the provider again after every change on the screen.
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: () => request(testConnection, { params: { name } }),
  });
  useEffect(() => mutate(), [mutate]);

  const test = (
    <Button variant="default" loading={isPending} onClick={() => mutate()}>
      Test the connection
    </Button>
  );
  const failure = error?.message ?? (data?.isConnected === false && data.message);
  return (
    <Card title={title} description={WHAT_GOES[takes]} actions={test}>
      {failure ? (
        <Notice tone="danger">{failure}</Notice>
      ) : (
        <Notice tone={data ? 'success' : 'neutral'}>
          <output>{data?.message ?? 'Testing the connection…'}</output>
        </Notice>
      )}
      <QueryResult query={rules}>
        {(saved) => (
          <RulesEditor
            connector={connector}
            saved={saved}
            jobs={data?.isConnected ? data.jobs : undefined}
          />
        )}
      </QueryResult>
    </Card>
  );
}
