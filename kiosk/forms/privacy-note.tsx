import { Text } from '@mantine/core';

/** The address is plain text, because a link would lead out of the kiosk. */
export function PrivacyNote() {
  return (
    <Text c="dimmed">
      We use your details for recruiting, and the next person cannot see them. Read more at{' '}
      {location.host}/privacy.
    </Text>
  );
}
