import { useState } from 'react';
import { IdleReset } from '../idle/idle-reset.tsx';
import { PinScreen } from '../pin/pin-screen.tsx';
import type { KioskTablet } from '../settings/settings.ts';
import { CorrectionScreen } from './delivery/correction-screen.tsx';
import { useSync } from './delivery/use-sync.ts';
import { StaffPanel, type StaffTask } from './staff-panel.tsx';

type Step = StaffTask | { name: 'pin' | 'reset-pin' | 'panel' };

/** Everything behind the PIN. It is open for this visit only, and locks itself when left alone. */
export function StaffArea({ tablet, onClose }: { tablet: KioskTablet; onClose: () => void }) {
  const [step, setStep] = useState<Step>({ name: 'pin' });
  const sync = useSync();
  const toPanel = () => setStep({ name: 'panel' });

  function screen() {
    switch (step.name) {
      case 'pin':
        return (
          <PinScreen
            settings={tablet.settings}
            onUnlock={toPanel}
            onForgotten={() => setStep({ name: 'reset-pin' })}
            onBack={onClose}
          />
        );
      case 'correct':
        return <CorrectionScreen tablet={tablet} correction={step.correction} onDone={toPanel} />;
      default:
        return <StaffPanel tablet={tablet} sync={sync} onOpen={setStep} onClose={onClose} />;
    }
  }

  return (
    <>
      {screen()}
      {!sync.progress && <IdleReset onReset={onClose} />}
    </>
  );
}
