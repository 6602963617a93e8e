import { IconLink, IconLogout } from '@tabler/icons-react';
import { useState } from 'react';
import { Button } from '../layout/button.tsx';
import { Card } from '../layout/card.tsx';
import { Dialog } from '../layout/dialog.tsx';
import layout from '../layout/layout.module.css';
import { CheckPill } from '../layout/pills.tsx';
import { explainFailure, useTask } from '../layout/use-task.ts';
import { leaveKiosk } from '../settings/lock.ts';
import { changeSettings, type KioskTablet } from '../settings/settings.ts';

interface TabletCardProps {
  tablet: KioskTablet;
  unsent: number;
  onPair: () => void;
}

export function TabletCard({ tablet, unsent, onPair }: TabletCardProps) {
  const { settings, needsPairing } = tablet;
  const { run } = useTask();
  const [confirming, setConfirming] = useState(false);
  return (
    <Card title="This tablet">
      <div className={layout.pair}>
        <Option name="allowFiles" label="Visitors may pick a file" stored={settings.allowFiles} />
        <Option name="showDemo" label="Show the live demo" stored={settings.showDemo} />
        {!needsPairing && (
          <Button icon={IconLink} onClick={onPair}>
            {settings.pairing ? 'Change event' : 'Pair with an event'}
          </Button>
        )}
        <Button
          icon={IconLogout}
          onClick={() => (unsent > 0 ? setConfirming(true) : run(leaveKiosk))}
        >
          Leave kiosk
        </Button>
      </div>
      {confirming && (
        <Dialog title="Leave with entries unsent?" onDismiss={() => setConfirming(false)}>
          <p>
            {unsent === 1 ? 'One entry is' : `${unsent} entries are`} still on this tablet. Nothing
            is deleted, and sending goes on while the app is open, but the PIN will no longer guard
            them.
          </p>
          <Button variant="primary" onClick={() => setConfirming(false)}>
            Stay
          </Button>
          <Button onClick={() => run(leaveKiosk)}>Leave anyway</Button>
        </Dialog>
      )}
    </Card>
  );
}

interface OptionProps {
  name: 'allowFiles' | 'showDemo';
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
      explainFailure(error);
    });
  };
  return <CheckPill label={label} checked={checked} onChange={choose} />;
}
