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
import {
  APPLICATION_FIELDS,
  FIELD_NAMES,
  isOptional,
  type Field,
  type FieldName,
} from '../../server/contract/application-fields.ts';
import { useMessages } from '../language/messages.ts';
import { FIELD_LOOK } from './field-look.ts';
import classes from './fields.module.css';

const fields: Record<FieldName, Field> = APPLICATION_FIELDS;

/** The fields that are filled in through an `ApplicationInput`. */
export const TEXT_FIELD_NAMES = FIELD_NAMES.filter((name) => fields[name].input);

function useLabel(name: FieldName): string {
  const { labels, optional } = useMessages().forms;
  const label = (labels as Record<string, string>)[name] ?? fields[name].label;
  return isOptional(name) ? optional({ label }) : label;
}

/** Autocorrection is off, since it mangles names and addresses. */
export function ApplicationInput({ name, ...props }: TextInputProps & { name: FieldName }) {
  const { input } = fields[name];
  const isAddress = input?.type !== undefined;
  return (
    <TextInput
      {...FIELD_LOOK}
      label={useLabel(name)}
      name={name}
      required={!isOptional(name)}
      dir={isAddress ? undefined : 'auto'}
      autoCapitalize={isAddress ? 'none' : 'words'}
      autoCorrect="off"
      spellCheck={false}
      {...input}
      {...props}
    />
  );
}

export function MessageField(props: TextareaProps) {
  return (
    <Textarea
      {...FIELD_LOOK}
      label={useMessages().forms.labels.message}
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
  const data = [{ value: '', label: useMessages().forms.noPreference }, ...new Set(roles)];
  return (
    <NativeSelect {...FIELD_LOOK} label={useLabel('role')} name="role" data={data} {...props} />
  );
}

/** Its `label` is the form's `consentText`. */
export function ConsentField(props: CheckboxProps) {
  return <Checkbox size="md" name="consent" classNames={{ label: classes.consent }} {...props} />;
}
