import { Box, Stack, Text } from '@mantine/core';
import type {
  Answer,
  AttemptState,
  AttemptView,
} from '../../../server/contract/follow-up/screening.ts';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { SUNKEN, WrittenText } from '../parts/written-text.tsx';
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

export function Answers({ answers }: { answers: Answer[] }) {
  return (
    <Stack component="dl" gap={8} m={0}>
      {answers.map((answer, index) => (
        <div key={index}>
          <Box component="dt" c="dimmed">
            {answer.question}
          </Box>
          <Box component="dd" m={0} mt={2}>
            <AnswerValue {...answer} />
          </Box>
        </div>
      ))}
    </Stack>
  );
}

export function Attempt({ attempt }: { attempt: AttemptView }) {
  const { state, startedAt, endedReason, summary, answers, transcript } = attempt;
  return (
    <Stack gap={8}>
      <p className={classes.muted}>
        {STATES[state]} · <Time at={startedAt} />
        {endedReason && ` · ${endedReason.replace(/[.-]/g, ' ')}`}
      </p>
      {summary && <p className={classes.line}>{summary}</p>}
      {answers && <Answers answers={answers} />}
      {transcript && (
        <details>
          <Text component="summary" fz="sm" fw={600} lh="1.5rem" c="var(--link)">
            Transcript
          </Text>
          <WrittenText {...SUNKEN} mt={8} p="sm">
            {transcript}
          </WrittenText>
        </details>
      )}
    </Stack>
  );
}
