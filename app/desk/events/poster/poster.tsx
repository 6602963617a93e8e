import type { HiringEvent } from '../../../../server/contract/events/event.ts';
import { QrCode } from '../../../cv-link/qr-code.tsx';
import { useMessages } from '../../../language/messages.ts';
import { Rings } from '../../../pages/parts/rings.tsx';
import { Logo } from '../../../shell/logo.tsx';
import classes from './poster.module.css';

/** What fits on two lines of the sheet. */
const ROLE_CHARACTERS = 110;
const LONG_NAME = 60;

function rolesThatFit(roles: string[]): string[] {
  const fitting = roles.filter(
    (_, index) => roles.slice(0, index + 1).join(' · ').length <= ROLE_CHARACTERS,
  );
  return fitting.length > 0 && fitting.length < roles.length ? [...fitting, 'and more'] : fitting;
}

/** Fills its parent, whatever the size: a preview, A4 or Letter. */
export function Poster({ event, url }: { event: HiringEvent; url: string }) {
  const { findWork } = useMessages();
  return (
    <div className={classes.poster}>
      <Logo />
      <div>
        <p
          className={classes.event}
          data-long={event.name.length > LONG_NAME || undefined}
          dir="auto"
        >
          {event.name}
        </p>
        <p className={classes.headline}>{findWork.heading}</p>
        <p className={classes.lead}>Scan to apply from your phone. It takes about a minute.</p>
      </div>
      <div className={classes.code}>
        <Rings />
        <QrCode text={url} label={`QR code for ${url}`} />
      </div>
      <div>
        <p className={classes.roles} dir="auto">
          {rolesThatFit(event.roles).join(' · ')}
        </p>
        <p className={classes.address}>{url.replace(/^https:\/\//, '')}</p>
      </div>
    </div>
  );
}
