import type {
  Answer,
  AttemptState,
  AttemptView,
} from '../../../server/contract/follow-up/screening.ts';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import classes from './follow-up.module.css';

const STATES: Record<AttemptState, string> = {
  dialling: 'Dialling',
  placed: 'Under way',
  unknown: 'Not known',
  'not-placed': 'Never placed',
  spoke: 'Connected',
  unanswered: 'Not answered',
  failed: 'Not connected',
};

function AnswerValue({ answer, requiredAnswer }: Answer) {
  if (answer === null) return <Tag>No clear answer</Tag>;
  if (requiredAnswer === null) return answer;
  const word = answer === 'yes' ? 'Yes' : 'No';
  return answer === requiredAnswer ? (
    <Tag tone="success">{word}</Tag>
  ) : (
    <Tag tone="danger">
      {word}, but must be {requiredAnswer}
    </Tag>
  );
}

export function Attempt({ attempt }: { attempt: AttemptView }) {
  const { state, startedAt, endedReason, summary, answers, transcript } = attempt;
  return (
    <div className={classes.attempt}>
      <p className={classes.muted}>
        {STATES[state]} · <Time at={startedAt} />
        {endedReason && ` · ${endedReason.replace(/[.-]/g, ' ')}`}
      </p>
      {summary && <p className={classes.line}>{summary}</p>}
      {answers && (
        <dl className={classes.answers}>
          {answers.map((answer, index) => (
            <div key={index}>
              <dt>{answer.question}</dt>
              <dd>
                <AnswerValue {...answer} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {transcript && (
        <details className={classes.transcript}>
          <summary>Transcript</summary>
          <p dir="auto">{transcript}</p>
        </details>
      )}
    </div>
  );
}
