import { TextInput, UnstyledButton, type TextInputProps } from '@mantine/core';
import { useState, type RefAttributes } from 'react';
import { PASSWORD_LENGTH } from '../../../server/contract/desk/accounts.ts';

type Props = TextInputProps & RefAttributes<HTMLInputElement> & { isNew?: boolean };

export function PasswordField({ isNew, ...props }: Props) {
  const [isShown, setIsShown] = useState(false);
  return (
    <TextInput
      name="password"
      label="Password"
      description={isNew && `At least ${PASSWORD_LENGTH.min} characters. A few words work well.`}
      type={isShown ? 'text' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      autoCapitalize="none"
      spellCheck={false}
      size="md"
      rightSectionWidth={60}
      rightSection={
        <UnstyledButton p={6} fz="sm" fw={600} c="var(--link)" onClick={() => setIsShown(!isShown)}>
          {isShown ? 'Hide' : 'Show'}
        </UnstyledButton>
      }
      {...props}
    />
  );
}
