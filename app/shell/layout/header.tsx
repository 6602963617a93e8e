import { Link, NavLink, useLocation } from 'react-router-dom';
import { useMessages } from '../../language/messages.ts';
import { BookDemoLink } from '../book-demo-link.tsx';
import { Logo } from '../logo.tsx';
import { Tooltip } from '../tooltip/tooltip.tsx';
import classes from './header.module.css';
import { LanguageSwitch } from './language-switch.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

const LINKS = [
  ['home', '/'],
  ['learnMore', '/learn-more'],
  ['findWork', '/find-work'],
  ['contact', '/contact'],
] as const;

/** On an opening's page and an applicant's own, the pitch to employers steps back. */
const FOR_APPLICANTS = /^\/(find-work|my-application)\/./;

export function Header() {
  const isPlain = FOR_APPLICANTS.test(useLocation().pathname);
  const { navigation, newTab } = useMessages().shell;
  return (
    <header className={`container ${classes.header}`}>
      <Link to="/" className={classes.brand}>
        <Logo />
      </Link>
      <nav aria-label={navigation.label} className={classes.navigation}>
        {LINKS.map(([name, to]) => (
          <NavLink key={to} to={to} end>
            {navigation[name]}
          </NavLink>
        ))}
      </nav>
      <div className={classes.preferences}>
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
      <div className={classes.demo}>
        <Tooltip label={newTab}>
          {(trigger) => <BookDemoLink size="small" isPlain={isPlain} {...trigger} />}
        </Tooltip>
      </div>
    </header>
  );
}
