import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconArrowDown, IconArrowUp, IconPlus, IconTrash, type Icon } from '@tabler/icons-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { MAX_QUESTIONS, type Question } from '../../../../server/contract/openings/question.ts';
import classes from '../openings.module.css';
import { newQuestion, toQuestionDraft, type QuestionDraft } from './question-draft.ts';
import { QuestionEditor } from './question-editor.tsx';

interface Props {
  questions: QuestionDraft[];
  errors: FormErrors;
  isOfEvent?: boolean;
  /** Each is added with one click, by its name. */
  readyMade?: Record<string, Question>;
  onChange: (questions: QuestionDraft[]) => void;
}

export function QuestionList({ questions, readyMade = {}, onChange, ...shared }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const isFull = questions.length >= MAX_QUESTIONS;

  function showAndFocus(shown: QuestionDraft[], index: number) {
    flushSync(() => onChange(shown));
    const wanted = index < 0 ? 'button' : `[data-path="questions.${index}.text"]`;
    list.current?.querySelector<HTMLElement>(wanted)?.focus();
  }

  const addButton = (label: string, make: () => QuestionDraft) => (
    <Button
      key={label}
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      disabled={isFull}
      onClick={() => showAndFocus([...questions, make()], questions.length)}
    >
      {label}
    </Button>
  );

  return (
    <Stack ref={list} gap="sm">
      {questions.map((question, index) => {
        const name = `question ${index + 1}`;
        const others = questions.toSpliced(index, 1);
        const moveTo = (place: number) =>
          questions[place] && (() => onChange(others.toSpliced(place, 0, question)));
        return (
          <fieldset
            key={question.id}
            className={classes.question}
            aria-label={`Number ${index + 1}`}
          >
            <Group gap={4}>
              <Text inherit fw={650} me="auto">
                Question {index + 1}
              </Text>
              <Tool icon={IconArrowUp} label={`Move ${name} up`} onClick={moveTo(index - 1)} />
              <Tool icon={IconArrowDown} label={`Move ${name} down`} onClick={moveTo(index + 1)} />
              <Tool
                icon={IconTrash}
                label={`Remove ${name}`}
                onClick={() => showAndFocus(others, Math.min(index, others.length - 1))}
              />
            </Group>
            <QuestionEditor
              {...shared}
              question={question}
              index={index}
              onChange={(changed) => onChange(questions.with(index, changed))}
            />
          </fieldset>
        );
      })}
      <Group gap="xs">
        {addButton('Add a question', newQuestion)}
        {Object.entries(readyMade)
          .filter(([, ready]) => !questions.some(({ id }) => id === ready.id))
          .map(([label, ready]) => addButton(label, () => toQuestionDraft(ready)))}
        {isFull && (
          <Text inherit c="dimmed">
            {MAX_QUESTIONS} questions is the limit.
          </Text>
        )}
      </Group>
    </Stack>
  );
}

/** Never `disabled`, which would drop the focus when a question reaches an end of the list. */
function Tool(props: { icon: Icon; label: string; onClick: (() => void) | undefined }) {
  const { icon: Picture, label, onClick } = props;
  return (
    <ActionIcon
      variant="default"
      size={32}
      aria-label={label}
      aria-disabled={!onClick}
      opacity={onClick ? 1 : 0.4}
      // The second half of a double click would hit the question that took this one's place.
      onClick={({ detail }) => detail < 2 && onClick?.()}
    >
      <Picture size={16} aria-hidden />
    </ActionIcon>
  );
}
