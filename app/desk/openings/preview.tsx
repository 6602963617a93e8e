import { Divider, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { answerText, isAcceptable, readAnswer } from '../../../server/contract/openings/answer.ts';
import type { OpeningFields } from '../../../server/contract/openings/opening.ts';
import type { Question } from '../../../server/contract/openings/question.ts';
import { QuestionField } from '../../forms/questions/question-field.tsx';
import { Card } from '../../ui/card.tsx';
import { Tag } from '../parts/tag.tsx';
import { WrittenText } from '../parts/written-text.tsx';
import classes from './openings.module.css';

export function Preview({ opening }: { opening: OpeningFields }) {
  const { title, location, pay, description, cvRequired, questions } = opening;
  const askedIn = (place: Question['askedIn']) =>
    questions
      .filter((question) => question.askedIn === place && question.text.trim())
      .map((question) => <TriedQuestion key={question.id + question.type} question={question} />);
  const screening = askedIn('screening');

  return (
    <Card title="Preview" description="Try an answer. Applicants never see whether it passes.">
      {/* It scrolls, so a keyboard must be able to reach it. */}
      <Stack className={classes.preview} tabIndex={0}>
        <div>
          <Title order={3} fz="1.375rem" dir="auto">
            {title.trim() || 'Your opening'}
          </Title>
          <Text inherit c="dimmed" dir="auto">
            {[location, pay].filter(Boolean).join(' · ')}
          </Text>
        </div>
        {description && <WrittenText>{description}</WrittenText>}
        <Divider label="On the form" labelPosition="left" />
        <Text inherit c="dimmed">
          {cvRequired
            ? 'Name, email, phone and a CV.'
            : 'Name, email, phone, and a CV if they have one.'}
        </Text>
        {askedIn('form')}
        {screening.length > 0 && (
          <Divider label="Then by phone or in writing" labelPosition="left" />
        )}
        {screening}
      </Stack>
    </Card>
  );
}

function TriedQuestion({ question }: { question: Question }) {
  const [typed, setTyped] = useState('');
  const answer = readAnswer(question, answerText(typed));
  const options = [...new Set(question.options)].filter(Boolean);
  return (
    <div>
      <QuestionField question={{ ...question, options }} value={typed} onChange={setTyped} />
      {answer !== null && (
        <Text component="output" display="block" mt={6}>
          {isAcceptable(question, answer) ? (
            <Tag tone="success">Passes</Tag>
          ) : (
            <Tag tone="accent">Goes to a person</Tag>
          )}
        </Text>
      )}
    </div>
  );
}
