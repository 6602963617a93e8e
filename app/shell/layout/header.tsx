import { Link, NavLink } from 'react-router-dom';
import { chrome, navigation } from '../../content.ts';
import { BookDemoLink } from '../book-demo-link.tsx';
import { Logo } from '../logo.tsx';
import { Tooltip } from '../tooltip/tooltip.tsx';
import classes from './header.module.css';
import { ThemeSwitch } from './theme-switch.tsx';

export function Header() {
  return (
    <header className={`container ${classes.header}`}>
      <Link to="/" className={classes.brand}>
        <Logo />
      </Link>
      <nav aria-label="Main" className={classes.navigation}>
        {navigation.map(({ label, to }) => (
          <NavLink key={to} to={to} end>
            {label}
          </NavLink>
        ))}
      </nav>
      <div className={classes.tools}>
        <ThemeSwitch />
        <Tooltip label={chrome.newTab}>
          {(trigger) => <BookDemoLink size="small" {...trigger} />}
        </Tooltip>
      </div>
    </header>
  );
}
