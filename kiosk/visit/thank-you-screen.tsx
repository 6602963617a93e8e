import { Button, Group, Stack, Text } from '@mantine/core';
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
        <Stack align="center" justify="center" gap="lg">
          <IconCheck className={classes.tick} stroke={2.5} aria-hidden />
          <ScreenTitle>{words.heading}</ScreenTitle>
          <dl className={classes.reference}>
            <dt>{words.reference}</dt>
            <dd>{referenceFor(key)}</dd>
          </dl>
          {/* As tall as its longer text, so that the button stays put when the receipt comes. */}
          <Text component="output" size="lg" lh={1.45} c="var(--text-muted)" mih="5.25rem">
            <Group component="strong" justify="center" gap="0.4em" c="var(--text)" fz="xl">
              <StatusIcon size="1.25em" aria-hidden />
              {status.title}
            </Group>
            {status[kind]}
          </Text>
        </Stack>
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
