import { Button } from '@mantine/core';
import { IconCheck, IconCloudCheck, IconDeviceTabletCheck } from '@tabler/icons-react';
import { useCallback } from 'react';
import { QrCode } from '../../app/cv-link/qr-code.tsx';
import { useMessages } from '../../app/language/messages.ts';
import { useStored } from '../../app/offline/use-stored.ts';
import { referenceFor } from '../../server/contract/reference.ts';
import { read } from '../../sw/database.ts';
import { deliveredIn } from '../../sw/outbox/read-outbox.ts';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import classes from './thank-you-screen.module.css';

/** Nothing in it is personal: the next person in the queue can see this screen. */
export interface Confirmation {
  kind: 'application' | 'message';
  key: string;
  /** Storage failed, and it went straight to the server. */
  sentDirectly: boolean;
  cvLink?: string;
}

export function ThankYouScreen({
  confirmation,
  onNext,
}: {
  confirmation: Confirmation;
  onNext: () => void;
}) {
  const words = useMessages().kiosk.thanks;
  const { kind, key, sentDirectly, cvLink } = confirmation;
  const receipt = useStored(useCallback(() => read((store) => deliveredIn(store, key)), [key]));
  const delivered = sentDirectly || receipt !== undefined;
  const status = delivered ? words.delivered : words.saved;
  const StatusIcon = delivered ? IconCloudCheck : IconDeviceTabletCheck;

  return (
    <Screen tone="pine">
      <div className={classes.thanks}>
        <div className={classes.news}>
          <IconCheck className={classes.tick} stroke={2.5} aria-hidden />
          <ScreenTitle>{words.heading}</ScreenTitle>
          <dl className={classes.reference}>
            <dt>{words.reference}</dt>
            <dd>{referenceFor(key)}</dd>
          </dl>
          <output className={classes.status}>
            <strong>
              <StatusIcon size="1.25em" aria-hidden />
              {status.title}
            </strong>
            {status[kind]}
          </output>
        </div>
        {cvLink && (
          <figure className={classes.link}>
            <QrCode text={cvLink} label={words.code} />
            <figcaption>
              <strong>{words.scanCode}</strong>
              {words.noSignal}
              <small>{cvLink}</small>
            </figcaption>
          </figure>
        )}
        <Button variant="filled" size="xl" onClick={onNext}>
          {words.next}
        </Button>
      </div>
    </Screen>
  );
}
