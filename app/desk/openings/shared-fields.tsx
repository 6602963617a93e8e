import {
  NativeSelect,
  TextInput,
  type NativeSelectProps,
  type TextInputProps,
} from '@mantine/core';
import { getCountries } from 'libphonenumber-js/min';

const NAMES = new Intl.DisplayNames('en', { type: 'region' });

export const countryName = (code: string) => NAMES.of(code) ?? code;

/** Its value is empty for no country. */
export function CountryField({ none, ...props }: NativeSelectProps & { none: string }) {
  const codes = new Set([...getCountries(), String(props.value)].filter(Boolean));
  const countries = [...codes]
    .map((value) => ({ value, label: countryName(value) }))
    .sort((one, other) => one.label.localeCompare(other.label, 'en'));
  return (
    <NativeSelect
      label="Phone country"
      description="For numbers that are typed without a country code."
      data={[{ value: '', label: none }, ...countries]}
      {...props}
    />
  );
}

export function CvWordsField(props: TextInputProps) {
  return (
    <TextInput
      label="Words that the CV must contain"
      description="Optional. Words or phrases with commas between, such as: forklift, first aid"
      {...props}
    />
  );
}

export function BookingLinkField(props: TextInputProps) {
  return (
    <TextInput
      type="url"
      label="Interview booking link"
      description="Optional. Without one, the invitation asks for a reply with times that suit."
      {...props}
    />
  );
}
