import { useEffect, useState } from 'react';
import { Button } from '../layout/button.tsx';
import { Card } from '../layout/card.tsx';
import { Mark, Row, Rows } from '../layout/rows.tsx';
import { useTask } from '../layout/use-task.ts';
import { CHECKS, type Check } from './checks.ts';
import type { Finding } from './findings.ts';

export function ReadinessCard() {
  const [round, setRound] = useState(0);
  return (
    <Card title="Readiness">
      <Rows key={round}>
        {CHECKS.map((check) => (
          <CheckRow key={check.title} check={check} />
        ))}
      </Rows>
      <Button onClick={() => setRound(round + 1)}>Check again</Button>
    </Card>
  );
}

function CheckRow({ check }: { check: Check }) {
  const { title, trial } = check;
  const [seen, setSeen] = useState<Finding>();
  const [tried, setTried] = useState<Finding>();
  const { busy, run } = useTask();
  const finding = busy ? undefined : (tried ?? seen);

  useEffect(() => void Promise.resolve(check.look()).then(setSeen), [check]);

  const button = trial && (
    <Button aria-disabled={busy} onClick={() => run(() => trial.run().then(setTried))}>
      {trial.label}
    </Button>
  );
  return (
    <Row title={title} mark={<FindingMark finding={finding} />} actions={button}>
      <div aria-live={trial && 'polite'}>
        <p>{finding?.detail ?? 'Checking…'}</p>
        {finding?.ready === false && <strong>{finding.remedy}</strong>}
      </div>
    </Row>
  );
}

function FindingMark({ finding }: { finding: Finding | undefined }) {
  if (!finding) return <Mark tone="pending" label="Checking" />;
  return finding.ready ? (
    <Mark tone="good" label="Ready" />
  ) : (
    <Mark tone="warning" label="Needs attention" />
  );
}
