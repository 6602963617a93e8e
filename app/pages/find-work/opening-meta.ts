import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { brand } from '../../content.ts';
import { openingsCopy } from './openings-copy.ts';

/** About what a search result or a shared link shows. */
const SUMMARY = /^.{0,200}/su;

export function openingMeta({ title, location, pay, description, open }: PublicOpening) {
  const text = [title, location, pay, description].filter(Boolean).join(' · ').replace(/\s+/g, ' ');
  const summary = SUMMARY.exec(text)?.[0] ?? '';
  const openSummary = summary === text ? text : `${summary}…`;
  return {
    title: `${title} · ${brand.name}`,
    description: open ? openSummary : openingsCopy.closed,
  };
}
