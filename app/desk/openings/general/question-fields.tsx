import { ActionIcon, Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { MAX_QUESTIONS, type Question } from '../../../../server/contract/follow-up/brief.ts';
import { RULE_LABELS } from './brief-text.tsx';
import classes from './question-fields.module.css';

const RULES = Object.entries(RULE_LABELS).map(([value, label]) => ({ value, label }));

interface Props {
  questions: Question[];
  errors: FormErrors;
  onChange: (questions: Question[]) => void;
}

export function QuestionFields({ questions, errors, onChange }: Props) {
  return (
    <Stack gap="sm">
      {questions.map((question, index) => {
        const number = index + 1;
        const change = (changes: Partial<Question>) =>
          onChange(questions.with(index, { ...question, ...changes }));
        return (
          <div key={number} className={classes.question}>
            <TextInput
              label={`Question ${number}`}
              value={question.text}
              data-path={`questions.${index}.text`}
              error={errors[`questions.${index}.text`]}
              onChange={({ currentTarget: { value } }) => change({ text: value })}
            />
            <NativeSelect
              label={`Rule ${number}`}
              data={RULES}
              value={question.requiredAnswer ?? 'open'}
              onChange={({ currentTarget: { value } }) =>
                change({ requiredAnswer: value === 'yes' || value === 'no' ? value : null })
              }
            />
            <ActionIcon
              variant="default"
              size="input-sm"
              aria-label={`Remove number ${number}`}
              disabled={questions.length === 1}
              onClick={() => onChange(questions.toSpliced(index, 1))}
            >
              <IconTrash size={18} aria-hidden />
            </ActionIcon>
          </div>
        );
      })}
      <Button
        me="auto"
        variant="default"
        leftSection={<IconPlus size={16} aria-hidden />}
        disabled={questions.length >= MAX_QUESTIONS}
        onClick={() => onChange([...questions, { text: '', requiredAnswer: 'yes' }])}
      >
        Add a question
      </Button>
    </Stack>
  );
}
