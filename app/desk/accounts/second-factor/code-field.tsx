import { TextInput, type TextInputProps } from '@mantine/core';
import type { RefAttributes } from 'react';

/** It takes a recovery code too, so it does not ask for the keypad of digits. */
export function CodeField(props: TextInputProps & RefAttributes<HTMLInputElement>) {
  return (
    <TextInput
      name="code"
      label="Code"
      description="The six digits from your authenticator app, or a recovery code."
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      size="md"
      {...props}
    />
  );
}
