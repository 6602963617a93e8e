import type { ComponentType } from 'react';
import { TeamPage } from '../accounts/team-page.tsx';
import { DataPage } from '../data/data-page.tsx';
import { ConnectorsPage } from '../destinations/connectors-page.tsx';
import { IdentityPage } from '../identity/identity-page.tsx';
import { TemplatesPage } from '../letters/templates-page.tsx';
import { ServicesPage } from './services-page.tsx';

interface Section {
  /** Under `/desk/settings/`. A section may have routes of its own below it. */
  path: string;
  label: string;
  /** Renders a `Page`. If recruiters see it, it lets only an owner edit. */
  Content: ComponentType;
  isOwnersOnly?: boolean;
}

/** Settings opens on the first. */
export const SECTIONS: Section[] = [
  { path: 'services', label: 'Services', Content: ServicesPage },
  { path: 'ats', label: 'ATS and CRM', Content: ConnectorsPage, isOwnersOnly: true },
  { path: 'identity', label: 'Identity', Content: IdentityPage, isOwnersOnly: true },
  { path: 'templates', label: 'Templates', Content: TemplatesPage, isOwnersOnly: true },
  { path: 'team', label: 'Team', Content: TeamPage, isOwnersOnly: true },
  { path: 'data', label: 'Data', Content: DataPage },
];
