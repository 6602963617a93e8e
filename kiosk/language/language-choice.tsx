import { Chip, Group } from '@mantine/core';
import { use, useId } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { LANGUAGE_NAMES } from '../../server/contract/locales.ts';
import classes from './language-choice.module.css';
import { LanguagesContext } from './visit-language.tsx';

export function LanguageChoice() {
  const languages = use(LanguagesContext);
  const { locale, kiosk } = useMessages();
  const name = useId();
  if (!languages || languages.offered.length < 2) return null;
  return (
    <Group
      role="radiogroup"
      aria-label={kiosk.languages}
      justify="end"
      gap="0.5rem"
      className={classes.languages}
    >
      {languages.offered.map((offered) => (
        <Chip
          key={offered}
          type="radio"
          name={name}
          checked={offered === locale}
          onChange={() => languages.choose(offered)}
        >
          <span lang={offered}>{LANGUAGE_NAMES[offered]}</span>
        </Chip>
      ))}
    </Group>
  );
}
