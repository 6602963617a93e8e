import { Button, Stack, Text } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import { useState } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { PrivacyNotice } from '../../app/pages/privacy/privacy-notice.tsx';
import { Dialog } from '../../app/ui/dialog.tsx';
import classes from './privacy-note.module.css';

/** The notice opens over the form, because a link would lead out of the kiosk. */
export function PrivacyNote() {
  const { kiosk, privacy } = useMessages();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <Stack gap="xs" align="start">
      <Text c="dimmed">{kiosk.privacy.note}</Text>
      <Button leftSection={<IconShieldLock aria-hidden />} onClick={() => setOpen(true)}>
        {kiosk.privacy.open}
      </Button>
      {isOpen && (
        <Dialog title={privacy.heading} onClose={close}>
          <article className={classes.notice} tabIndex={-1} data-autofocus>
            <p>{privacy.lead}</p>
            <PrivacyNotice />
          </article>
          <Button variant="filled" className={classes.close} onClick={close}>
            {kiosk.privacy.close}
          </Button>
        </Dialog>
      )}
    </Stack>
  );
}
