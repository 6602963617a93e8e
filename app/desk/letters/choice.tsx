import { Chip, Group } from '@mantine/core';
import { useId } from 'react';

interface Props<Value extends string> {
  label: string;
  options: (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as chips, which wrap on a phone. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const name = useId();
  return (
    <Group role="radiogroup" aria-label={label} gap={6}>
      {options.map(([option, text]) => (
        <Chip
          key={option}
          type="radio"
          name={name}
          checked={option === value}
          onChange={() => onChange(option)}
        >
          {text}
        </Chip>
      ))}
    </Group>
  );
}
