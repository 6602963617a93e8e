import { useEffect, useMemo, useState } from 'react';
import type { Messages } from '../../../server/contract/messages/types.ts';
import { useMessages } from '../../language/messages.ts';
import { keepOffline } from '../../offline/keep-offline.ts';
import type { ApplicationForm } from '../use-application-form.ts';
import classes from './phone-country.module.css';
import type * as readBackRules from './read-back.ts';

type ReadBack = typeof readBackRules;

/** With fewer digits, the person is most likely still typing. */
const LOOKS_WHOLE = /(?:\p{Nd}\P{Nd}*){7}/u;

const nameOf = (country: string, locale: string) =>
  new Intl.DisplayNames(locale, { type: 'region' }).of(country) ?? country;

/** Goes under the phone field. It reads the number back, and lets its country be changed. */
export function PhoneCountry({
  form,
  localCountry,
}: Pick<ApplicationForm, 'form' | 'localCountry'>) {
  const { phone, phoneCountry } = form.values;
  const looksWhole = LOOKS_WHOLE.test(phone);
  const [rules, setRules] = useState<ReadBack>();
  useEffect(() => {
    // The form works without it.
    import('./read-back.ts').then(setRules, () => {});
    return keepOffline('phone');
  }, []);
  if (!rules || !looksWhole) return null;
  return (
    <Reading
      rules={rules}
      typed={phone}
      local={localCountry}
      chosen={phoneCountry || localCountry}
      onChoose={(country) => form.setFieldValue('phoneCountry', country)}
    />
  );
}

interface ReadingProps {
  rules: ReadBack;
  typed: string;
  local: string | undefined;
  chosen: string | undefined;
  onChoose: (country: string) => void;
}

function sentenceFor(
  { number, country, hasCode }: ReturnType<ReadBack['readBack']>,
  chosen: string | undefined,
  { phone, locale }: Messages,
) {
  if (number && country) return phone.readWithCountry({ number, country: nameOf(country, locale) });
  if (number) return phone.read({ number });
  if (hasCode) return phone.unreadable;
  if (!chosen) return phone.whichCountry;
  return phone.notFrom({ country: nameOf(chosen, locale) });
}

function Reading({ rules, typed, local, chosen, onChoose }: ReadingProps) {
  const messages = useMessages();
  const { phone, locale } = messages;
  const [showsAll, setShowsAll] = useState(false);
  const reading = useMemo(() => rules.readBack(typed, chosen), [rules, typed, chosen]);
  const { hasCode, country: current } = reading;
  const countries = useMemo(() => {
    if (hasCode) return [];
    const likely = rules.likelyCountries(typed, local, navigator.languages);
    const others = showsAll ? rules.possibleCountries(typed) : current ? [current] : [];
    const named = [...new Set([...likely, ...others])].map((code) => ({
      code,
      name: nameOf(code, locale),
    }));
    const byName = named.slice(likely.length).sort((a, b) => a.name.localeCompare(b.name));
    return [...named.slice(0, likely.length), ...byName];
  }, [rules, typed, local, hasCode, current, showsAll, locale]);

  return (
    <div className={classes.reading}>
      <p aria-live="polite">{sentenceFor(reading, chosen, messages)}</p>
      {!hasCode && (
        <fieldset aria-label={phone.country}>
          {countries.map(({ code, name }) => (
            <button
              key={code}
              type="button"
              aria-pressed={code === current}
              onClick={() => {
                onChoose(code);
                setShowsAll(false);
              }}
            >
              {name}
            </button>
          ))}
          <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {phone.another}
          </button>
        </fieldset>
      )}
      {!hasCode && showsAll && <p>{phone.missing}</p>}
    </div>
  );
}
