import '@mantine/core/styles/Input.layer.css';
import '@mantine/core/styles/InlineInput.layer.css';
import '@mantine/core/styles/Checkbox.layer.css';
import {
  Checkbox,
  NativeSelect,
  Textarea,
  TextInput,
  type CheckboxProps,
  type NativeSelectProps,
  type TextareaProps,
  type TextInputProps,
} from '@mantine/core';
import classes from './fields.module.css';

/** Each field takes `form.getInputProps(…)`, and any Mantine prop over these. */
export const FIELD_LOOK = {
  size: 'md',
  withAsterisk: false,
  classNames: { label: classes.label, input: classes.input, error: classes.error },
} as const;

const verbatim = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function NameField(props: TextInputProps) {
  return (
    <TextInput
      {...FIELD_LOOK}
      {...verbatim}
      label="Name"
      name="name"
      autoComplete="name"
      autoCapitalize="words"
      dir="auto"
      required
      {...props}
    />
  );
}

export function EmailField(props: TextInputProps) {
  return (
    <TextInput
      {...FIELD_LOOK}
      {...verbatim}
      label="Email"
      name="email"
      type="email"
      autoComplete="email"
      required
      {...props}
    />
  );
}

export function PhoneField(props: TextInputProps) {
  return (
    <TextInput
      {...FIELD_LOOK}
      label="Phone"
      name="phone"
      type="tel"
      autoComplete="tel"
      required
      {...props}
    />
  );
}

export function LinkedInField(props: TextInputProps) {
  return (
    <TextInput
      {...FIELD_LOOK}
      {...verbatim}
      label="LinkedIn (optional)"
      name="linkedin"
      type="url"
      autoComplete="url"
      placeholder="linkedin.com/in/…"
      {...props}
    />
  );
}

export function MessageField(props: TextareaProps) {
  return (
    <Textarea
      {...FIELD_LOOK}
      label="Message"
      name="message"
      rows={6}
      resize="vertical"
      dir="auto"
      required
      {...props}
    />
  );
}

export function RoleField({ roles, ...props }: NativeSelectProps & { roles: string[] }) {
  const data = [{ value: '', label: 'No preference' }, ...new Set(roles)];
  return (
    <NativeSelect {...FIELD_LOOK} label="Role (optional)" name="role" data={data} {...props} />
  );
}

/** Its `label` is the form's `consentText`. */
export function ConsentField(props: CheckboxProps) {
  return <Checkbox size="md" name="consent" classNames={{ label: classes.consent }} {...props} />;
}
