import type { ComponentProps, ReactNode } from 'react';
import type { Correction } from '../../app/forms/correction.ts';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { BackButton } from '../layout/back-button.tsx';
import { Button } from '../layout/button.tsx';
import layout from '../layout/layout.module.css';
import { Notice } from '../layout/notice.tsx';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import { PrivacyNote } from './privacy-note.tsx';

/** Both forms serve a visitor and, given `correcting`, the staff. */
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
      {reason && <Notice kind="problem" title={reason} />}
      <form {...state.formProps} className={layout.columns} autoComplete="off">
        <div className={layout.stack}>{props.person}</div>
        <div className={layout.stack}>
          {props.children}
          {Boolean(state.arrivedEarlier) && (
            <Notice kind="info" title="An earlier version has already arrived.">
              <p>Send this one too, and it is kept beside the first.</p>
            </Notice>
          )}
          <Button type="submit" variant="primary" large aria-disabled={state.pending}>
            {state.pending ? props.pendingLabel : correcting ? 'Save and send' : props.submitLabel}
          </Button>
          {!correcting && <PrivacyNote />}
        </div>
      </form>
    </Screen>
  );
}
