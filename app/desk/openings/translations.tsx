import { NativeSelect, Stack, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { LANGUAGE_NAMES, LOCALES, type Locale } from '../../../server/contract/locales.ts';
import type { OpeningDraft } from './opening-draft.ts';
import classes from './openings.module.css';
import type { QuestionDraft } from './questions/question-draft.ts';

const LANGUAGES = LOCALES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

interface Props {
  has: (locale: Locale) => boolean;
  children: (locale: Locale) => ReactNode;
}

/** Folded away, and one language at a time. */
function Translations({ has, children }: Props) {
  const given = LOCALES.filter(has);
  const [isOpen, setOpen] = useState(false);
  const [locale, setLocale] = useState<Locale>(given[0] ?? 'de');
  const names = given.map((one) => LANGUAGE_NAMES[one]).join(', ');
  return (
    <details className={classes.translations} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>{names ? `Translations: ${names}` : 'Translate'}</summary>
      {isOpen && (
        <Stack gap="xs" mt="xs">
          <NativeSelect
            label="Language"
            description="Whatever you leave empty is shown as in the original."
            data={LANGUAGES}
            value={locale}
            onChange={(event) => setLocale(event.currentTarget.value as Locale)}
          />
          {children(locale)}
        </Stack>
      )}
    </details>
  );
}

const OPENING_TEXTS = [
  { name: 'title', label: 'Title', maxLength: 200 },
  { name: 'location', label: 'Place', maxLength: 200 },
  { name: 'pay', label: 'Pay', maxLength: 200 },
] as const;

export function OpeningTranslations(props: {
  opening: OpeningDraft;
  onChange: (changes: Pick<OpeningDraft, 'translations'>) => void;
}) {
  const { opening, onChange } = props;
  const { translations = {} } = opening;
  const control = (locale: Locale, name: 'title' | 'location' | 'pay' | 'description') => ({
    lang: locale,
    placeholder: opening[name],
    value: translations[locale]?.[name] ?? '',
    onChange({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      const texts = { ...translations[locale], [name]: value };
      onChange({ translations: { ...translations, [locale]: texts } });
    },
  });
  return (
    <Translations has={(locale) => Object.values(translations[locale] ?? {}).some(Boolean)}>
      {(locale) => (
        <>
          {OPENING_TEXTS.map(({ name, label, maxLength }) => (
            <TextInput
              key={name}
              label={`${label} (${LANGUAGE_NAMES[locale]})`}
              maxLength={maxLength}
              {...control(locale, name)}
            />
          ))}
          <Textarea
            label={`Description (${LANGUAGE_NAMES[locale]})`}
            autosize
            minRows={3}
            maxLength={10_000}
            {...control(locale, 'description')}
          />
        </>
      )}
    </Translations>
  );
}

export function QuestionTranslations(props: {
  question: QuestionDraft;
  onChange: (question: QuestionDraft) => void;
}) {
  const { question, onChange } = props;
  const { texts } = question;
  const options = question.type === 'choice' ? question.options : [];
  const has = (locale: Locale) =>
    Boolean(texts?.[locale]) || options.some(({ labels }) => labels?.[locale]);
  return (
    <Translations has={has}>
      {(locale) => (
        <>
          <TextInput
            label={`The question (${LANGUAGE_NAMES[locale]})`}
            lang={locale}
            maxLength={300}
            placeholder={question.text}
            value={texts?.[locale] ?? ''}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...question, texts: { ...texts, [locale]: value } })
            }
          />
          <div className={classes.fields}>
            {options.map((option, index) => {
              const name = `Option ${index + 1} (${LANGUAGE_NAMES[locale]})`;
              return (
                <TextInput
                  key={name}
                  label={name}
                  lang={locale}
                  maxLength={100}
                  placeholder={option.text}
                  value={option.labels?.[locale] ?? ''}
                  onChange={({ currentTarget: { value } }) => {
                    const changed = { ...option, labels: { ...option.labels, [locale]: value } };
                    onChange({ ...question, options: options.with(index, changed) });
                  }}
                />
              );
            })}
          </div>
        </>
      )}
    </Translations>
  );
}
