import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { LANGUAGE_NAMES, LOCALES, type Locale } from '../../../server/contract/locales.ts';

interface LanguagesFieldProps {
  /** The first is the default. */
  value: Locale[];
  onChange: (languages: Locale[]) => void;
}

export function LanguagesField({ value, onChange }: LanguagesFieldProps) {
  const change = (names: string[]) =>
    onChange([...new Set(names)].flatMap((name) => LOCALES.filter((locale) => locale === name)));
  return (
    <>
      <Checkbox.Group label="Kiosk languages" value={value} onChange={change}>
        <Group my={6}>
          {LOCALES.map((locale) => (
            <Checkbox
              key={locale}
              value={locale}
              label={<span lang={locale}>{LANGUAGE_NAMES[locale]}</span>}
              disabled={value.length === 1 && value[0] === locale}
            />
          ))}
        </Group>
      </Checkbox.Group>
      {value.length > 1 && (
        <NativeSelect
          label="Each visitor starts in"
          maw="24rem"
          data={value.map((locale) => ({ value: locale, label: LANGUAGE_NAMES[locale] }))}
          value={value[0]}
          onChange={({ target }) => change([target.value, ...value])}
        />
      )}
    </>
  );
}
