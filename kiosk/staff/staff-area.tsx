import { useState } from 'react';
import { IdleReset } from '../idle/idle-reset.tsx';
import { PairingScreen } from '../pairing/pairing-screen.tsx';
import { PinScreen } from '../pin/pin-screen.tsx';
import { ResetPinScreen } from '../pin/reset-pin-screen.tsx';
import type { KioskTablet } from '../settings/settings.ts';
import { NoteScreen } from './applicants/note-screen.tsx';
import { CorrectionScreen } from './delivery/correction-screen.tsx';
import { SyncProgress } from './delivery/sync-progress.tsx';
import { useSync } from './delivery/use-sync.ts';
import { RescueScreen } from './rescue/rescue-screen.tsx';
import { StaffPanel, type StaffTask } from './staff-panel.tsx';

type Step = StaffTask | { name: 'pin' | 'reset-pin' | 'panel' };

/** Everything behind the PIN. It is open for this visit only, and locks itself when left alone. */
export function StaffArea({ tablet, onClose }: { tablet: KioskTablet; onClose: () => void }) {
  const [step, setStep] = useState<Step>({ name: 'pin' });
  const { settings } = tablet;
  const sync = useSync();
  const toPanel = () => setStep({ name: 'panel' });

  function screen() {
    switch (step.name) {
      case 'pin':
        return (
          <PinScreen
            settings={settings}
            onUnlock={toPanel}
            onForgotten={() => setStep({ name: 'reset-pin' })}
            onBack={onClose}
          >
            {sync.progress && <SyncProgress {...sync.progress} />}
          </PinScreen>
        );
      case 'correct':
        return <CorrectionScreen tablet={tablet} correction={step.correction} onDone={toPanel} />;
      case 'reset-pin':
        return <ResetPinScreen tabletName={settings.name} onDone={toPanel} onBack={onClose} />;
      case 'pair':
        return <PairingScreen tabletName={settings.name} onDone={toPanel} />;
      case 'note':
        return <NoteScreen applicant={step.applicant} onDone={toPanel} />;
      case 'rescue':
        return <RescueScreen tabletName={settings.name} entries={step.entries} onDone={toPanel} />;
      case 'panel':
        return <StaffPanel tablet={tablet} sync={sync} onOpen={setStep} onClose={onClose} />;
    }
  }

  return (
    <>
      {screen()}
      {!sync.progress && <IdleReset onReset={onClose} />}
      {/* When idle during a sync, go back to the PIN screen, which still shows the progress. */}
      {sync.progress && step.name !== 'pin' && (
        <IdleReset asBanner onReset={() => setStep({ name: 'pin' })} />
      )}
    </>
  );
}
