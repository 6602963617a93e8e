import { TextInput, type TextInputProps } from '@mantine/core';

export function PairingCodeField(props: TextInputProps) {
  return <TextInput label="Pairing code" autoCapitalize="characters" {...props} />;
}

/** Not masked, because an unseen typo in a new PIN would lock the staff out. */
export function NewPinField(props: TextInputProps) {
  return <TextInput description="Four to eight digits." inputMode="numeric" {...props} />;
}
