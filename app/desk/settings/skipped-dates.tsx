import { Button, Checkbox, Group, TextInput } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { inSomeYear, isYearly } from '../../../server/contract/follow-up/calling-days.ts';

interface Dates {
  skippedDates: string[];
  newDate: string;
  isNewDateYearly: boolean;
}

interface Props {
  values: Dates;
  error: ReactNode;
  onChange: (changes: Partial<Dates>) => void;
}

export function describeDate(date: string): string {
  const year = isYearly(date) ? undefined : 'numeric';
  const format = { day: 'numeric', month: 'long', year, timeZone: 'UTC' } as const;
  const words = new Date(inSomeYear(date)).toLocaleDateString('en-GB', format);
  return year ? words : `${words}, every year`;
}

export function withDate({ skippedDates, newDate, isNewDateYearly }: Dates): string[] {
  if (!newDate) return skippedDates;
  const date = isNewDateYearly ? newDate.slice(-'MM-DD'.length) : newDate;
  return [...new Set([...skippedDates, date])].sort();
}

export function SkippedDates({ values, error, onChange }: Props) {
  const { skippedDates, newDate, isNewDateYearly } = values;
  return (
    <>
      <Group align="end" gap="sm">
        <TextInput
          type="date"
          label="A date to skip"
          max="9999-12-31"
          value={newDate}
          error={error}
          onChange={({ currentTarget: { value } }) => onChange({ newDate: value })}
        />
        <Checkbox
          label="Every year"
          mb={8}
          checked={isNewDateYearly}
          onChange={({ currentTarget: { checked } }) => onChange({ isNewDateYearly: checked })}
        />
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          disabled={!newDate}
          onClick={() => onChange({ skippedDates: withDate(values), newDate: '' })}
        >
          Add the date
        </Button>
      </Group>
      {skippedDates.length > 0 && (
        <Group gap="xs">
          {skippedDates.map((date) => (
            <Button
              key={date}
              variant="default"
              size="compact-sm"
              aria-label={`Remove ${describeDate(date)}`}
              rightSection={<IconX size={14} aria-hidden />}
              onClick={() =>
                onChange({ skippedDates: skippedDates.filter((other) => other !== date) })
              }
            >
              {describeDate(date)}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
