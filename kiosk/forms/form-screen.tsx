import { Button, Stack } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import type { Correction } from '../../app/forms/correction.ts';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { BackButton } from '../layout/back-button.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { PrivacyNote } from './privacy-note.tsx';

/** With `correcting`, staff use the visitor's form to edit an entry that was refused. */
export interface KioskFormProps {
  correcting?: Correction;
  onAccepted: (accepted: Accepted) => void;
  onCancel: () => void;
}

interface FormScreenProps extends Omit<KioskFormProps, 'onAccepted'> {
  title: string;
  submitLabel: string;
  pendingLabel: string;
  state: { formProps: ComponentProps<'form'>; pending: boolean; arrivedEarlier: unknown };
  /** The fields that say who is writing; `children` follow them, or stand beside them. */
  person: ReactNode;
  children: ReactNode;
}

export function FormScreen(props: FormScreenProps) {
  const { correcting, state } = props;
  const reason = (correcting?.entry.refusal ?? correcting?.entry.stall)?.message;
  return (
    <Screen corner={<BackButton label="Cancel" onClick={props.onCancel} />}>
      <ScreenTitle>{correcting ? 'Correct this entry' : props.title}</ScreenTitle>
      {reason && <Notice tone="danger" title={reason} />}
      <form {...state.formProps} className={layout.columns} autoComplete="off">
        <Stack>{props.person}</Stack>
        <Stack>
          {props.children}
          {Boolean(state.arrivedEarlier) && (
            <Notice title="An earlier version has already arrived.">
              <p>Send this one too, and it is kept beside the first.</p>
            </Notice>
          )}
          <Button type="submit" variant="filled" size="xl" aria-disabled={state.pending}>
            {state.pending ? props.pendingLabel : correcting ? 'Save and send' : props.submitLabel}
          </Button>
          {!correcting && <PrivacyNote />}
        </Stack>
      </form>
    </Screen>
  );
}
