import { Button, Checkbox, CloseButton, Group, Stack, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MAX_OPTIONS } from '../../../../server/contract/openings/question.ts';
import { BLANK_OPTION, type OptionDraft } from './question-draft.ts';

interface Props {
  options: OptionDraft[];
  hasRule: boolean;
  onChange: (options: OptionDraft[]) => void;
  /** The error of a row, and its path. */
  marks: (index: number) => { error: ReactNode };
}

export function OptionRows({ options, hasRule, onChange, marks }: Props) {
  const rows = useRef<HTMLDivElement>(null);
  const isFull = options.length >= MAX_OPTIONS;

  function showAndFocus(shown: OptionDraft[], index: number) {
    flushSync(() => onChange(shown));
    rows.current?.querySelectorAll<HTMLElement>('[data-path]')[index]?.focus();
  }
  const goTo = (index: number) =>
    showAndFocus(index < options.length || isFull ? options : [...options, BLANK_OPTION], index);

  return (
    <Stack ref={rows} gap={6}>
      {options.map((option, index) => {
        const name = `Option ${index + 1}`;
        const change = (changes: Partial<OptionDraft>) =>
          onChange(options.with(index, { ...option, ...changes }));
        return (
          <Group key={name} gap="xs" wrap="nowrap" align="start">
            <TextInput
              aria-label={name}
              placeholder={name}
              flex={1}
              dir="auto"
              value={option.text}
              {...marks(index)}
              onChange={(event) => change({ text: event.currentTarget.value })}
              onKeyDown={({ key, nativeEvent }) =>
                key === 'Enter' && !nativeEvent.isComposing && goTo(index + 1)
              }
            />
            {hasRule && (
              <Checkbox
                label="Passes"
                aria-label={`${name} passes`}
                mt={8}
                checked={option.isAcceptable}
                onChange={(event) => change({ isAcceptable: event.currentTarget.checked })}
              />
            )}
            <CloseButton
              aria-label={`Remove option ${index + 1}`}
              mt={4}
              disabled={options.length <= 2}
              onClick={() => showAndFocus(options.toSpliced(index, 1), Math.max(0, index - 1))}
            />
          </Group>
        );
      })}
      <Button
        me="auto"
        size="xs"
        variant="default"
        leftSection={<IconPlus size={14} aria-hidden />}
        disabled={isFull}
        onClick={() => goTo(options.length)}
      >
        Add an option
      </Button>
    </Stack>
  );
}
