import type { Messages } from '../../../server/contract/messages/types.ts';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';

/** About what a search result or a shared link shows. */
const SUMMARY = /^.{0,200}/su;

export function openingMeta(
  { title, location, pay, description, open }: PublicOpening,
  { openings }: Messages,
) {
  const text = [title, location, pay, description].filter(Boolean).join(' · ').replace(/\s+/g, ' ');
  const summary = SUMMARY.exec(text)?.[0] ?? '';
  const openSummary = summary === text ? text : `${summary}…`;
  return {
    title: openings.title({ position: title }),
    description: open ? openSummary : openings.closed,
  };
}
