import { NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import type { ChangeEvent } from 'react';
import classes from '../openings.module.css';
import { QuestionTranslations } from '../translations.tsx';
import { describeRule } from './describe-rule.ts';
import { OptionRows } from './option-rows.tsx';
import { toQuestion, type QuestionDraft } from './question-draft.ts';

const TYPES = [
  { value: 'yes-no', label: 'Yes or no' },
  { value: 'choice', label: 'A choice' },
  { value: 'number', label: 'A number' },
  { value: 'text', label: 'Text' },
];

const PLACES = [
  { value: 'form', label: 'On the form' },
  { value: 'screening', label: 'In screening' },
];

const YES_OR_NO = [
  { value: '', label: 'Any answer' },
  { value: 'yes', label: 'Must be yes' },
  { value: 'no', label: 'Must be no' },
];

interface Props {
  question: QuestionDraft;
  index: number;
  errors: FormErrors;
  /** An event's question is always on the form, and has no rule. */
  isOfEvent?: boolean;
  onChange: (question: QuestionDraft) => void;
}

export function QuestionEditor({ question, index, errors, isOfEvent, onChange }: Props) {
  const ruleType = isOfEvent ? undefined : question.type;
  function marks(field: string) {
    const path = `questions.${index}.${field}`;
    return { error: errors[path], 'data-path': path };
  }
  const control = (field: Exclude<keyof QuestionDraft, 'options' | 'texts'>) => ({
    ...marks(field),
    value: question[field],
    onChange: (event: ChangeEvent<{ value: string }>) =>
      onChange({ ...question, [field]: event.currentTarget.value }),
  });

  return (
    <>
      <TextInput
        aria-label={`Question ${index + 1}`}
        placeholder="What do you want to ask?"
        dir="auto"
        {...control('text')}
      />
      <div className={classes.fields}>
        <NativeSelect label="Answer" data={TYPES} {...control('type')} />
        {!isOfEvent && <NativeSelect label="Asked" data={PLACES} {...control('askedIn')} />}
        {ruleType === 'yes-no' && (
          <NativeSelect label="Rule" data={YES_OR_NO} {...control('yesOrNo')} />
        )}
        {ruleType === 'number' && (
          <div className={classes.range}>
            <TextInput label="At least" inputMode="decimal" {...control('min')} />
            <TextInput label="At most" inputMode="decimal" {...control('max')} />
          </div>
        )}
      </div>
      {question.type === 'choice' && (
        <OptionRows
          hasRule={!isOfEvent}
          options={question.options}
          marks={(row) => marks(`options.${row}`)}
          onChange={(options) => onChange({ ...question, options })}
        />
      )}
      {ruleType === 'text' && (
        <Textarea
          label="Answers that pass"
          description="Optional. One on each line. The whole answer must match, in any case."
          autosize
          dir="auto"
          {...control('acceptableTexts')}
        />
      )}
      {ruleType && (
        <Text fz={13} c="dimmed">
          {describeRule(toQuestion(question))}
        </Text>
      )}
      <QuestionTranslations question={question} onChange={onChange} />
    </>
  );
}
