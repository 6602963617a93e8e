import { useEffect, useRef } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import type { getOverview } from '../../../server/contract/desk/inbox.ts';
import type { Output } from '../../api/request.ts';
import { ThemeSwitch } from '../../shell/layout/theme-switch.tsx';
import { Logo } from '../../shell/logo.tsx';
import { ShortcutsHelp } from '../keyboard/shortcuts-help.tsx';
import { useStaff } from '../use-staff.ts';
import { AccountMenu } from './account-menu.tsx';
import classes from './layout.module.css';

const MAX_BADGE = 999;

export function TopBar({ overview }: { overview: Output<typeof getOverview> | undefined }) {
  const { isOwner } = useStaff();
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  const hasBadges = overview !== undefined;
  // On a phone the sections scroll sideways, and the badges push them along.
  useEffect(() => {
    const current = nav.current?.querySelector<HTMLElement>('[aria-current]');
    if (current) nav.current?.scrollTo({ left: current.offsetLeft - current.offsetWidth });
  }, [pathname, hasBadges]);

  return (
    <header className={classes.bar}>
      <Link to="/desk/applications" className={`on-pine ${classes.home}`}>
        <Logo size={28} />
      </Link>
      <nav ref={nav} aria-label="Desk" className="on-pine">
        <Section path="applications" label="Applications" newCount={overview?.newApplications} />
        <Section path="messages" label="Messages" newCount={overview?.newMessages} />
        <Section path="events" label="Events" />
        <Section path="follow-up" label="Follow-up" />
        <Section path="data" label="Data" />
        {isOwner && <Section path="team" label="Team" />}
      </nav>
      <div className={`on-pine ${classes.tools}`}>
        <ShortcutsHelp />
        <ThemeSwitch />
      </div>
      <AccountMenu />
    </header>
  );
}

function Section({
  path,
  label,
  newCount = 0,
}: {
  path: string;
  label: string;
  newCount?: number;
}) {
  return (
    <NavLink to={`/desk/${path}`} className={classes.section}>
      {label}
      {newCount > 0 && (
        <span className={classes.badge}>
          {newCount > MAX_BADGE ? `${MAX_BADGE}+` : newCount}
          <span className="visually-hidden"> new</span>
        </span>
      )}
    </NavLink>
  );
}
