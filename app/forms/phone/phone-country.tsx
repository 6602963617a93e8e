import { useEffect, useMemo, useState } from 'react';
import type { ApplicationForm } from '../use-application-form.ts';
import classes from './phone-country.module.css';
import type * as readBackRules from './read-back.ts';

type ReadBack = typeof readBackRules;

/** With fewer digits, the person is most likely still typing. */
const LOOKS_WHOLE = /(?:\p{Nd}\P{Nd}*){7}/u;

const nameOf = (country: string) =>
  new Intl.DisplayNames(document.documentElement.lang || 'en', { type: 'region' }).of(country) ??
  country;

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
  chosen?: string,
) {
  if (number && country) return `We read this as ${number} (${nameOf(country)}).`;
  if (number) return `We read this as ${number}.`;
  if (hasCode) return 'We cannot read this number yet. Please check its digits.';
  if (!chosen) return 'Which country is this number from?';
  return `We cannot read this as a number from ${nameOf(chosen)}. Check it, or choose its country.`;
}

function Reading({ rules, typed, local, chosen, onChoose }: ReadingProps) {
  const [showsAll, setShowsAll] = useState(false);
  const reading = useMemo(() => rules.readBack(typed, chosen), [rules, typed, chosen]);
  const { hasCode, country: current } = reading;
  const countries = useMemo(() => {
    if (hasCode) return [];
    const likely = rules.likelyCountries(typed, local, navigator.languages);
    const others = showsAll ? rules.possibleCountries(typed) : current ? [current] : [];
    const named = [...new Set([...likely, ...others])].map((code) => ({
      code,
      name: nameOf(code),
    }));
    const byName = named.slice(likely.length).sort((a, b) => a.name.localeCompare(b.name));
    return [...named.slice(0, likely.length), ...byName];
  }, [rules, typed, local, hasCode, current, showsAll]);

  return (
    <div className={classes.reading}>
      <p aria-live="polite">{sentenceFor(reading, chosen)}</p>
      {!hasCode && (
        <fieldset aria-label="The number’s country">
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
            Another country
          </button>
        </fieldset>
      )}
      {!hasCode && showsAll && (
        <p>If yours is missing, check the digits, or begin with + and your country’s code.</p>
      )}
    </div>
  );
}
