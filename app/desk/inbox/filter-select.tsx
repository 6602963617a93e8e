import { NativeSelect } from '@mantine/core';

interface Props {
  /** What is filtered by, such as "status". */
  what: string;
  choices: [value: string | number, label: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Shown only if there is something to choose. A value from the address is always among them. */
export function FilterSelect({ what, choices, value = '', onChange }: Props) {
  const data = choices.map(([choice, label]) => ({ value: String(choice), label }));
  if (value && !data.some((choice) => choice.value === value)) data.push({ value, label: value });
  if (data.length === 0) return null;
  return (
    <NativeSelect
      aria-label={`Filter by ${what}`}
      styles={{ input: { textOverflow: 'ellipsis' } }}
      data={[{ value: '', label: `Any ${what}` }, ...data]}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}
