import { Stack } from '@mantine/core';
import type { Correction } from '../../app/forms/correction.ts';
import { useOutbox } from '../../app/offline/use-outbox.ts';
import type { Entry } from '../../sw/outbox/entry.ts';
import { BackButton } from '../layout/back-button.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { PairingLost } from '../pairing/pairing-lost.tsx';
import { ReadinessCard } from '../readiness/readiness-card.tsx';
import { ScanningStopped } from '../scan/scanning-stopped.tsx';
import type { KioskTablet } from '../settings/settings.ts';
import { ApplicantsCard } from './applicants/applicants-card.tsx';
import { recentApplicants, type RecentApplicant } from './applicants/recent-applicants.ts';
import { DeliveryCard } from './delivery/delivery-card.tsx';
import { UnsentCard } from './delivery/unsent-card.tsx';
import type { Sync } from './delivery/use-sync.ts';
import { TabletCard } from './tablet-card.tsx';

export type StaffTask =
  | { name: 'correct'; correction: Correction }
  | { name: 'note'; applicant: RecentApplicant }
  | { name: 'rescue'; entries: Entry[] }
  | { name: 'pair' };

interface StaffPanelProps {
  tablet: KioskTablet;
  sync: Sync;
  onOpen: (task: StaffTask) => void;
  onClose: () => void;
}

export function StaffPanel({ tablet, sync, onOpen, onClose }: StaffPanelProps) {
  const outbox = useOutbox('kiosk');
  const { name, pairing } = tablet.settings;
  const toPairing = () => onOpen({ name: 'pair' });
  return (
    <Screen corner={<BackButton label="Back to kiosk" onClick={onClose} />}>
      <ScreenTitle lead={`${name} · ${pairing?.event.name ?? 'Not paired with an event'}`}>
        Staff panel
      </ScreenTitle>
      {tablet.needsPairing && <PairingLost onPair={toPairing} />}
      {tablet.settings.allowScan && <ScanningStopped />}
      {outbox && (
        <div className={layout.columns}>
          <Stack>
            <DeliveryCard outbox={outbox} sync={sync} />
            <ApplicantsCard
              applicants={recentApplicants(outbox, tablet.settings)}
              onNote={(applicant) => onOpen({ name: 'note', applicant })}
            />
            <UnsentCard
              entries={outbox.entries}
              onRescue={() => onOpen({ name: 'rescue', entries: outbox.entries })}
              onCorrect={(correction) => onOpen({ name: 'correct', correction })}
            />
          </Stack>
          <Stack>
            <TabletCard tablet={tablet} unsent={outbox.entries.length} onPair={toPairing} />
            <ReadinessCard allowScan={tablet.settings.allowScan} />
          </Stack>
        </div>
      )}
    </Screen>
  );
}
