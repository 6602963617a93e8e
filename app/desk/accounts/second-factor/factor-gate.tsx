import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useStaff } from '../../use-staff.ts';
import { SignInLayout } from '../sign-in-layout.tsx';
import { useSignOut } from '../use-sign-out.ts';
import { SetUp } from './set-up.tsx';

/** Stands before the desk while a second factor is required and this member has none. */
export function FactorGate({ children }: { children: ReactNode }) {
  const { email, secondFactor } = useStaff();
  // The factor is on before its recovery codes have been read, and they must stay until then.
  const [hasBegun, setHasBegun] = useState(false);
  const signOut = useSignOut();
  if (!hasBegun && (secondFactor.isOn || !secondFactor.isRequired)) return children;
  return (
    <SignInLayout title="Set up a second factor">
      <SetUp
        isOn={false}
        lead={`This desk requires a code from an app on your phone, as well as the password for ${email}.`}
        onOffer={() => setHasBegun(true)}
        onDone={() => setHasBegun(false)}
      />
      {!secondFactor.isOn && (
        <Button variant="default" size="md" onClick={signOut}>
          Sign out
        </Button>
      )}
    </SignInLayout>
  );
}
