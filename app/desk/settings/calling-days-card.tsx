import { Checkbox, Group, Stack } from '@mantine/core';
import * as z from 'zod/mini';
import { WEEKDAYS, type CallingDays } from '../../../server/contract/follow-up/calling-days.ts';
import {
  getCallingDays,
  saveCallingDays,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { EditorForm } from '../parts/editor-form.tsx';
import { Facts } from '../parts/facts.tsx';
import { useEditor } from '../parts/use-editor.ts';
import { useStaff } from '../use-staff.ts';
import { write } from '../write.ts';
import { describeDate, SkippedDates, withDate } from './skipped-dates.tsx';

interface Props {
  saved: CallingDays & { revision: string };
}

const typedSchema = z.object({
  weekdays: z.array(z.enum(WEEKDAYS)),
  skippedDates: z.array(z.string()),
  newDate: z.string(),
  isNewDateYearly: z.boolean(),
});

function DaysText({ saved: { weekdays, skippedDates } }: Props) {
  return (
    <Facts
      facts={[
        ['Weekdays', weekdays.join(', ')],
        ['Dates to skip', skippedDates.map(describeDate).join(', ') || 'None'],
      ]}
    />
  );
}

function DaysEditor({ saved }: Props) {
  const { revision, ...days } = saved;
  const editor = useEditor({
    source: getCallingDays.path,
    schema: typedSchema,
    saved: { ...days, newDate: '', isNewDateYearly: true },
    revision,
    // A date that was picked and not yet added is meant too.
    save: (typed, basedOn) =>
      write(saveCallingDays, {
        json: { weekdays: typed.weekdays, skippedDates: withDate(typed), basedOn },
      }),
    savedMessage: 'Waiting calls keep to these days too.',
  });
  const { values, form } = editor;
  const dateError = Object.entries(form.errors).find(([path]) => path.startsWith('skippedDates'));
  return (
    <EditorForm editor={editor} saveLabel="Save days" savedText={<DaysText saved={saved} />}>
      <Stack>
        <Checkbox.Group
          label="Weekdays"
          error={form.errors.weekdays}
          value={values.weekdays}
          onChange={(ticked) =>
            editor.edit({ weekdays: WEEKDAYS.filter((day) => ticked.includes(day)) })
          }
        >
          <Group mt="xs" mb={4}>
            {WEEKDAYS.map((day) => (
              <Checkbox key={day} value={day} label={day} />
            ))}
          </Group>
        </Checkbox.Group>
        <SkippedDates
          values={values}
          error={dateError?.[1]}
          onChange={(changes) => editor.edit(changes)}
        />
      </Stack>
    </EditorForm>
  );
}

export function CallingDaysCard({ saved }: Props) {
  const { isOwner } = useStaff();
  const what = "By the applicant's own calendar. On any other day, calls wait.";
  return (
    <Card
      title="Calling days"
      description={isOwner ? what : `${what} Only an owner can change this.`}
    >
      {isOwner ? <DaysEditor saved={saved} /> : <DaysText saved={saved} />}
    </Card>
  );
}
