import { SimpleGrid, Text, TextInput } from '@mantine/core';
import type { ChangeEvent } from 'react';
import type { FieldErrors } from '../../../server/contract/errors.ts';
import { useStaff } from '../use-staff.ts';
import { Choice } from './choice.tsx';
import { ownTimeZone, type DraftProps } from './draft.ts';

export function InvitationFields({ draft, edit, errors }: DraftProps & { errors: FieldErrors }) {
  const { email } = useStaff();
  const field = (name: 'startsAt' | 'minutes' | 'place' | 'interviewer') => ({
    value: draft[name],
    error: draft[name] && errors[`invitation.${name}`],
    onChange: (event: ChangeEvent<HTMLInputElement>) => edit({ [name]: event.currentTarget.value }),
  });
  return (
    <>
      <Choice
        label="The interview"
        options={[
          ['link', 'They choose a time'],
          ['meeting', 'Set a time and place'],
        ]}
        value={draft.isMeeting ? 'meeting' : 'link'}
        onChange={(way) => edit({ isMeeting: way === 'meeting' })}
      />
      {draft.isMeeting && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
            <TextInput label="Day and time" type="datetime-local" {...field('startsAt')} />
            <TextInput label="Minutes" inputMode="numeric" {...field('minutes')} />
            <TextInput label="Place or video link" {...field('place')} />
            <TextInput label="Interviewer’s email" placeholder={email} {...field('interviewer')} />
          </SimpleGrid>
          <Text fz={13} c="dimmed">
            Time zone: {ownTimeZone()}. {draft.ids.length > 1 && 'Everyone gets this same time.'}
          </Text>
        </>
      )}
    </>
  );
}
