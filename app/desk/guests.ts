import type { ComponentType } from 'react';

const found = import.meta.glob<ComponentType<Record<string, unknown>>>(
  ['./events/{events-section,application-extras}.tsx', './follow-up/follow-up-{section,panel}.tsx'],
  { eager: true, import: 'default' },
);
const part = (file: string) => found[file] ?? (() => null);

export const EventsSection = part('./events/events-section.tsx');
export const ApplicationExtras = part('./events/application-extras.tsx');
export const FollowUpSection = part('./follow-up/follow-up-section.tsx');
export const FollowUpPanel = part('./follow-up/follow-up-panel.tsx');
