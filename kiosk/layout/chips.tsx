import { Chip, Group, Text } from '@mantine/core';
import { IconSquare, IconSquareCheckFilled } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';

interface RadioChipsProps<Value> {
  legend: string;
  choices: { value: Value; label: ReactNode }[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** Radio buttons as large chips: one tap chooses, and another takes the choice back. */
export function RadioChips<Value extends string | number>(props: RadioChipsProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <Text component="legend" size="lg" fw={600} mb={6}>
        {props.legend}
      </Text>
      <Group gap="0.5rem">
        {props.choices.map(({ value, label }) => (
          <Chip
            key={value}
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            onClick={() => value === props.value && props.onChange(undefined)}
            onKeyUp={(event) => {
              if (event.key !== ' ' || value !== props.value) return;
              event.preventDefault();
              props.onChange(undefined);
            }}
          >
            {label}
          </Chip>
        ))}
      </Group>
    </fieldset>
  );
}

interface CheckboxChipProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckboxChip({ label, checked, onChange }: CheckboxChipProps) {
  const Box = checked ? IconSquareCheckFilled : IconSquare;
  return (
    <Chip checked={checked} onChange={onChange}>
      <Box size="1.25em" aria-hidden />
      {label}
    </Chip>
  );
}
