import '@mantine/core/styles/Group.layer.css';
import '@mantine/core/styles/Input.layer.css';
import { Chip, Group, Input, TextInput, type MantineSize } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import type { Locale } from '../../../server/contract/locales.ts';
import { MAX_ANSWER_LENGTH } from '../../../server/contract/openings/answer.ts';
import { choicesOf, type AskedQuestion } from '../../../server/contract/openings/question.ts';
import { optionLabel, translatedQuestion } from '../../../server/contract/openings/translated.ts';
import { messagesIn, useMessages } from '../../language/messages.ts';
import { CHIP_LOOK } from '../../ui/chip-look.ts';
import { FIELD_LOOK } from '../field-look.ts';

interface Props {
  question: AskedQuestion;
  /** Empty while there is no answer. */
  value: string;
  onChange: (value: string) => void;
  error?: ReactNode;
  size?: MantineSize;
  name?: string;
  /** The key of its error, by which `markErrors` finds it to give it the focus. */
  'data-path'?: string;
}

const WRAPS = { label: { overflowWrap: 'anywhere' } } as const;

export const choiceLabel = (question: AskedQuestion, choice: string, locale: Locale) =>
  question.type !== 'yes-no'
    ? optionLabel(question, choice, locale)
    : choice === 'yes'
      ? messagesIn(locale).forms.yes
      : messagesIn(locale).forms.no;

/** One question, as every form asks it. */
export function QuestionField(props: Props) {
  const { value, onChange, error, size = FIELD_LOOK.size } = props;
  const question = translatedQuestion(props.question, useMessages().locale);
  if (question.type === 'yes-no' || question.type === 'choice')
    return <Choices {...props} question={question} />;
  return (
    <TextInput
      {...FIELD_LOOK}
      size={size}
      styles={WRAPS}
      label={<bdi>{question.text}</bdi>}
      inputMode={question.type === 'number' ? 'decimal' : undefined}
      name={props.name}
      maxLength={MAX_ANSWER_LENGTH}
      autoComplete="off"
      dir="auto"
      value={value}
      error={error}
      data-path={props['data-path']}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Choices({ question, value, onChange, error, size = FIELD_LOOK.size, ...props }: Props) {
  const id = useId();
  const { locale } = useMessages();
  return (
    <Input.Wrapper
      id={id}
      size={size}
      classNames={FIELD_LOOK.classNames}
      styles={WRAPS}
      label={<bdi>{question.text}</bdi>}
      labelElement="div"
      error={error}
    >
      <Group
        gap="0.5rem"
        role="radiogroup"
        aria-labelledby={`${id}-label`}
        aria-describedby={error ? `${id}-error` : undefined}
        aria-invalid={Boolean(error)}
      >
        {choicesOf(question).map((choice) => (
          <Chip
            {...CHIP_LOOK}
            key={choice}
            type="radio"
            name={props.name ?? id}
            value={choice}
            checked={choice === value}
            data-path={props['data-path']}
            onChange={() => onChange(choice)}
            // A chosen radio button reports no change, and Space does not even click it.
            onClick={() => choice === value && onChange('')}
            onKeyUp={(event) => {
              if (event.key !== ' ' || choice !== value) return;
              event.preventDefault();
              onChange('');
            }}
          >
            <bdi>{choiceLabel(question, choice, locale)}</bdi>
          </Chip>
        ))}
      </Group>
    </Input.Wrapper>
  );
}
