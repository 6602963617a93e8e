import { IconWorld } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import {
  LANGUAGE_NAMES,
  localePath,
  LOCALES,
  type Locale,
} from '../../../server/contract/locales.ts';
import { NOT_FOUND_FILE, pageFileFor } from '../../../server/contract/paths.ts';
import { useMessages } from '../../language/messages.ts';
import { useBrowserValue } from '../use-browser-value.ts';
import classes from './language-switch.module.css';

const browserLocale = () =>
  navigator.languages.flatMap((tag) => LOCALES.filter((one) => tag.split('-')[0] === one))[0];

/** Plain links, which need no script. A half-filled form comes back from the tab's draft. */
export function LanguageSwitch() {
  const { locale, shell } = useMessages();
  const { pathname, search, hash } = useLocation();
  const suggested = useBrowserValue(browserLocale, undefined);
  // The server renders a page without its query.
  const rest = useBrowserValue(() => search + hash, '');
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const left = new AbortController();
    const close = () => menu.current?.removeAttribute('open');
    const isOutside = ({ target }: Event) => !menu.current?.contains(target as Node);
    addEventListener('click', (event) => isOutside(event) && close(), left);
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), left);
    return () => left.abort();
  }, []);

  const path = pageFileFor(pathname) === NOT_FOUND_FILE ? '/' : pathname;
  const linkTo = (other: Locale) => (
    <a
      key={other}
      href={localePath(other, path) + rest}
      lang={other}
      hrefLang={other}
      aria-current={other === locale || undefined}
    >
      {LANGUAGE_NAMES[other]}
    </a>
  );

  return (
    <div className={classes.languages}>
      {suggested && suggested !== locale && linkTo(suggested)}
      <details ref={menu}>
        <summary aria-label={shell.language({ name: LANGUAGE_NAMES[locale] })}>
          <IconWorld size={20} stroke={1.8} aria-hidden />
          {locale.toUpperCase()}
        </summary>
        <div>{LOCALES.map(linkTo)}</div>
      </details>
    </div>
  );
}
