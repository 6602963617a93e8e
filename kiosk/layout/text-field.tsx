import { TextInput, type TextInputProps } from '@mantine/core';
import { FIELD_LOOK } from '../../app/forms/fields.tsx';

/** Large, and neither the browser nor the keyboard may remember what is typed. */
export const KIOSK_FIELD = {
  size: 'lg',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  errorProps: { role: 'alert' },
} as const;

export function TextField(props: TextInputProps) {
  return <TextInput {...FIELD_LOOK} {...KIOSK_FIELD} {...props} />;
}

export function PairingCodeField(props: TextInputProps) {
  return <TextField label="Pairing code" autoCapitalize="characters" {...props} />;
}

/** In clear, since a PIN that is mistyped when it is chosen locks the staff out. */
export function NewPinField(props: TextInputProps) {
  return <TextField description="Four to eight digits." inputMode="numeric" {...props} />;
}
