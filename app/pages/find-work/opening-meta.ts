import type { Messages } from '../../../server/contract/messages/types.ts';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { translated } from '../../../server/contract/openings/translated.ts';

/** About what a search result or a shared link shows. */
const SUMMARY = /^.{0,200}/su;

export function openingMeta(opening: PublicOpening, { openings, locale }: Messages) {
  const { title, location, pay, description, open } = translated(opening, locale);
  const text = [title, location, pay, description].filter(Boolean).join(' · ').replace(/\s+/g, ' ');
  const summary = SUMMARY.exec(text)?.[0] ?? '';
  const openSummary = summary === text ? text : `${summary}…`;
  return {
    title: openings.title({ position: title }),
    description: open ? openSummary : openings.closed,
  };
}
