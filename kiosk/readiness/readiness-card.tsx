import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Card } from '../../app/ui/card.tsx';
import { List, ListItem } from '../../app/ui/list.tsx';
import { useSingleRun } from '../../app/ui/use-single-run.ts';
import { StatusIcon } from '../layout/status-icon.tsx';
import { judgeReader } from '../scan/judge-reader.ts';
import { useReaderStatus } from '../scan/reader/status.ts';
import { testReaderAgain } from '../scan/use-reader.ts';
import { CHECKS, type Check } from './checks.ts';
import type { Finding } from './findings.ts';

export function ReadinessCard({ allowScan }: { allowScan: boolean }) {
  const [round, setRound] = useState(0);
  return (
    <Card title="Readiness">
      <List key={round}>
        {CHECKS.map((check) => (
          <CheckRow key={check.title} check={check} />
        ))}
        <ReaderRow isWanted={allowScan} />
      </List>
      <Button onClick={() => setRound(round + 1)}>Check again</Button>
    </Card>
  );
}

function CheckRow({ check }: { check: Check }) {
  const { title, trial } = check;
  const [inspected, setInspected] = useState<Finding>();
  const test = useMutation({ mutationFn: async () => trial?.run() });
  const runTest = useSingleRun(test);
  const finding = test.isPending ? undefined : (test.data ?? inspected);

  useEffect(() => void Promise.resolve(check.inspect()).then(setInspected), [check]);

  return (
    <Row
      title={title}
      finding={finding}
      trial={trial && { label: trial.label, isPending: test.isPending, run: () => runTest() }}
    />
  );
}

function ReaderRow({ isWanted }: { isWanted: boolean }) {
  const status = useReaderStatus();
  const isPending = !('problem' in status || 'seconds' in status);
  const trial = { label: 'Test the reader', isPending, run: () => isPending || testReaderAgain() };
  const finding = judgeReader(status, isWanted);
  return <Row title="CV reader" finding={finding} trial={isWanted ? trial : undefined} />;
}

interface RowProps {
  title: string;
  finding: Finding | undefined;
  trial: { label: string; isPending: boolean; run: () => void } | undefined;
}

function Row({ title, finding, trial }: RowProps) {
  const detail = (
    <div aria-live={trial && 'polite'}>
      <p>{finding?.detail ?? 'Checking…'}</p>
      {finding?.ready === false && (
        <Text inherit c="var(--text)" fw={500}>
          {finding.remedy}
        </Text>
      )}
    </div>
  );
  return (
    <ListItem title={title} titleAs="h3" icon={<FindingIcon finding={finding} />} detail={detail}>
      {trial && (
        <Button size="md" ml="auto" aria-disabled={trial.isPending} onClick={trial.run}>
          {trial.label}
        </Button>
      )}
    </ListItem>
  );
}

function FindingIcon({ finding }: { finding: Finding | undefined }) {
  if (!finding) return <StatusIcon status="pending" label="Checking" />;
  return finding.ready ? (
    <StatusIcon status="good" label="Ready" />
  ) : (
    <StatusIcon status="warning" label="Needs attention" />
  );
}
