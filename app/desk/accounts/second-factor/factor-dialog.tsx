import { Button, Stack } from '@mantine/core';
import { useState } from 'react';
import {
  removeSecondFactor,
  renewRecoveryCodes,
} from '../../../../server/contract/desk/second-factor.ts';
import { showToast } from '../../../shell/toasts/show-toast.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useStaff } from '../../use-staff.ts';
import { counted } from '../../wording.ts';
import { write } from '../../write.ts';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { SetUp } from './set-up.tsx';

const LEADS = {
  first:
    'Signing in then also takes a code from an app on your phone, so a stolen password is not enough. You are signed out everywhere else.',
  move: 'The old phone and recovery codes work until the new phone has given its first code.',
};

export function FactorDialog({ onClose }: { onClose: () => void }) {
  const { isOn, isRequired, recoveryCodesLeft } = useStaff().secondFactor;
  const [task, setTask] = useState<'set-up' | 'renew' | 'remove' | null>(isOn ? null : 'set-up');
  return (
    <Dialog title="Your second factor" onClose={onClose}>
      {task === 'set-up' && (
        <SetUp isOn={isOn} lead={LEADS[isOn ? 'move' : 'first']} onDone={onClose} />
      )}
      {task === 'renew' && <Renew onDone={onClose} />}
      {task === 'remove' && <Remove onDone={onClose} />}
      {task === null && (
        <>
          <p>
            It is on{isRequired && ', as this desk requires'}. You have{' '}
            {counted(recoveryCodesLeft, 'recovery code')} left.
          </p>
          <Stack gap="xs">
            <Button variant="default" onClick={() => setTask('set-up')}>
              Move to another phone
            </Button>
            <Button variant="default" onClick={() => setTask('renew')}>
              Make new recovery codes
            </Button>
            {!isRequired && (
              <Button variant="default" c="var(--danger)" onClick={() => setTask('remove')}>
                Turn off
              </Button>
            )}
          </Stack>
        </>
      )}
    </Dialog>
  );
}

function Renew({ onDone }: { onDone: () => void }) {
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return (
    <>
      <p>The recovery codes that you have stop working.</p>
      <ProofForm
        needsCode
        button="Make new codes"
        onProof={async (json) =>
          setCodes((await write(renewRecoveryCodes, { json })).recoveryCodes)
        }
      />
    </>
  );
}

function Remove({ onDone }: { onDone: () => void }) {
  return (
    <>
      <p>Your password alone will be enough to sign in.</p>
      <ProofForm
        needsCode
        button="Turn off"
        onProof={async (json) => {
          await write(removeSecondFactor, { json });
          const message = 'You can delete its entry from your app.';
          showToast({ kind: 'success', title: 'Second factor turned off', message });
          onDone();
        }}
      />
    </>
  );
}
