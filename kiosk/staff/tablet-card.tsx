import { Button } from '@mantine/core';
import { IconLink, IconLogout } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { reportUnexpectedError } from '../../app/api/query-client.ts';
import { usePublicConfig } from '../../app/shell/public-config.ts';
import { Card } from '../../app/ui/card.tsx';
import { ConfirmDialog } from '../../app/ui/confirm-dialog.tsx';
import { CheckboxChip } from '../layout/chips.tsx';
import layout from '../layout/layout.module.css';
import { leaveKiosk } from '../settings/lock.ts';
import { changeSettings, type KioskTablet } from '../settings/settings.ts';

interface TabletCardProps {
  tablet: KioskTablet;
  unsent: number;
  onPair: () => void;
}

export function TabletCard({ tablet, unsent, onPair }: TabletCardProps) {
  const { settings, needsPairing } = tablet;
  const leave = useMutation({ mutationFn: () => leaveKiosk('/') });
  const hasDemo = Boolean(usePublicConfig()?.demo);
  const [confirming, setConfirming] = useState(false);
  return (
    <Card title="This tablet">
      <div className={layout.pair}>
        <Option name="allowFiles" label="Visitors may pick a file" stored={settings.allowFiles} />
        <Option name="allowScan" label="Visitors may scan a CV" stored={settings.allowScan} />
        {hasDemo && (
          <Option name="showDemo" label="Show the live demo" stored={settings.showDemo} />
        )}
        {!needsPairing && (
          <Button leftSection={<IconLink aria-hidden />} onClick={onPair}>
            {settings.pairing ? 'Change event' : 'Pair with an event'}
          </Button>
        )}
        <Button
          leftSection={<IconLogout aria-hidden />}
          onClick={() => (unsent > 0 ? setConfirming(true) : leave.mutate())}
        >
          Leave kiosk
        </Button>
      </div>
      {confirming && (
        <ConfirmDialog
          title="Leave with entries unsent?"
          cancelLabel="Stay"
          confirmLabel="Leave anyway"
          // The set-up screen goes on saying how many are unsent.
          onConfirm={() => leaveKiosk('/kiosk')}
          onClose={() => setConfirming(false)}
        >
          {unsent === 1 ? 'One entry is' : `${unsent} entries are`} still on this tablet. Nothing is
          deleted, and sending goes on while the app is open, but the PIN will no longer guard them.
        </ConfirmDialog>
      )}
    </Card>
  );
}

interface OptionProps {
  name: 'allowFiles' | 'allowScan' | 'showDemo';
  label: string;
  stored: boolean;
}

/** Shows the choice at once, and takes it back if it could not be stored. */
function Option({ name, label, stored }: OptionProps) {
  const [checked, setChecked] = useState(stored);
  const choose = (chosen: boolean) => {
    setChecked(chosen);
    changeSettings({ [name]: chosen }).catch((error: unknown) => {
      setChecked(stored);
      reportUnexpectedError(error);
    });
  };
  return <CheckboxChip label={label} checked={checked} onChange={choose} />;
}
