import { useMessages } from '../../app/language/messages.ts';
import type { PublicOpening } from '../../server/contract/openings/opening.ts';
import { translated } from '../../server/contract/openings/translated.ts';
import { RadioChips } from '../layout/chips.tsx';
import classes from './form-screen.module.css';
import type { KioskApplication } from './use-kiosk-application.ts';

const GENERAL = 0;

function labelOf({ title, location, pay }: PublicOpening) {
  const facts = [location, pay].filter(Boolean).join(' · ');
  return (
    <span className={classes.position}>
      <bdi>{title}</bdi> {facts && <small dir="auto">{facts}</small>}
    </span>
  );
}

/** It stands on the form itself, so that the general application costs no tap. */
export function PositionChoice({ state }: { state: KioskApplication }) {
  const { kiosk, locale } = useMessages();
  const { openings, choose } = state;
  return (
    <div className={classes.positions}>
      <RadioChips
        legend={kiosk.application.position}
        choices={[
          ...openings.map((opening) => ({
            value: opening.openingId,
            label: labelOf(translated(opening, locale)),
          })),
          { value: GENERAL, label: kiosk.application.general },
        ]}
        value={state.opening?.openingId ?? GENERAL}
        // A second tap must not quietly turn an opening into the general application.
        onChange={(id) => id !== undefined && choose(id)}
      />
    </div>
  );
}
