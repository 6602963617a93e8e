import { Badge, Flex } from '@mantine/core';
import { useEffect, useRef } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import type { getOverview } from '../../../server/contract/desk/inbox.ts';
import type { Output } from '../../api/request.ts';
import { ThemeSwitch } from '../../shell/layout/theme-switch.tsx';
import { Logo } from '../../shell/logo.tsx';
import { ShortcutsHelp } from '../keyboard/shortcuts-help.tsx';
import { AccountMenu } from './account-menu.tsx';
import classes from './layout.module.css';

const MAX_BADGE = 999;

export function TopBar({ overview }: { overview: Output<typeof getOverview> | undefined }) {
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
      <Flex component={Link} to="/desk/applications" className="on-pine" my="sm" td="none">
        <Logo size={28} />
      </Flex>
      <nav ref={nav} aria-label="Desk" className="on-pine">
        <Section path="applications" label="Applications" newCount={overview?.newApplications} />
        <Section path="messages" label="Messages" newCount={overview?.newMessages} />
        <Section path="openings" label="Openings" />
        <Section path="events" label="Events" />
        <Section path="report" label="Report" />
        <Section path="settings" label="Settings" />
      </nav>
      <Flex className="on-pine" align="center" ms="auto">
        <ShortcutsHelp />
        <ThemeSwitch />
      </Flex>
      <AccountMenu />
    </header>
  );
}

function Section(props: { path: string; label: string; newCount?: number }) {
  const { path, label, newCount = 0 } = props;
  return (
    <NavLink to={`/desk/${path}`} className={classes.section}>
      {label}
      {newCount > 0 && (
        <Badge component="span" px={6} fz="xs" bg="var(--brass)" c="var(--on-brass)">
          {newCount > MAX_BADGE ? `${MAX_BADGE}+` : newCount}
          <span className="visually-hidden"> new</span>
        </Badge>
      )}
    </NavLink>
  );
}
