import { TextInput, type TextInputProps } from '@mantine/core';

/** Large, and neither the browser nor the keyboard may remember what is typed. */
export const KIOSK_FIELD = {
  size: 'lg',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  errorProps: { role: 'alert' },
} as const;

export function PairingCodeField(props: TextInputProps) {
  return <TextInput label="Pairing code" autoCapitalize="characters" {...props} />;
}

/** Not masked, because an unseen typo in a new PIN would lock the staff out. */
export function NewPinField(props: TextInputProps) {
  return <TextInput description="Four to eight digits." inputMode="numeric" {...props} />;
}
