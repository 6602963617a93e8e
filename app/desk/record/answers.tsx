import { Group, Stack, Text } from '@mantine/core';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { Card } from '../../ui/card.tsx';
import { Tag } from '../parts/tag.tsx';

const GIVEN_IN = { form: 'on the form', call: 'by phone', writing: 'in writing' };
const PROBLEMS = { unacceptable: 'Outside the rule', unreadable: 'Unclear' };

export function Answers({ application: { answers, answerDetails } }: { application: Application }) {
  if (answers.length === 0) return null;
  return (
    <Card title="Answers">
      <Stack component="dl" gap="sm" m={0}>
        {answers.map(({ id, question, answer }) => {
          const { givenIn = 'form', problem } = answerDetails.find((one) => one.id === id) ?? {};
          return (
            <div key={id}>
              <Text component="dt" inherit c="dimmed">
                <bdi>{question}</bdi>
              </Text>
              <Group component="dd" m={0} gap="0 0.5rem" align="baseline">
                {answer === null ? <i>Not answered</i> : <b dir="auto">{answer}</b>}{' '}
                <Text span c="dimmed" fz="xs">
                  {GIVEN_IN[givenIn]}
                </Text>
                {problem && <Tag tone="accent">{PROBLEMS[problem]}</Tag>}
              </Group>
            </div>
          );
        })}
      </Stack>
    </Card>
  );
}
