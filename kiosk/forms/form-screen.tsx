import { Button, Group, Stack } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import type { Correction } from '../../app/forms/correction.ts';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { useMessages } from '../../app/language/messages.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { BackButton } from '../layout/back-button.tsx';
import layout from '../layout/layout.module.css';
import { Screen, ScreenTitle } from '../layout/screen.tsx';
import classes from './form-screen.module.css';
import { PrivacyNote } from './privacy-note.tsx';
import type { Steps } from './use-steps.ts';

/** With `correcting`, staff use the visitor's form to edit an entry that was refused. */
export interface KioskFormProps {
  correcting?: Correction;
  onAccepted: (accepted: Accepted) => void;
  onCancel: () => void;
}

interface FormScreenProps extends Omit<KioskFormProps, 'onAccepted'> {
  title: string;
  lead?: ReactNode;
  submitLabel: string;
  pendingLabel: string;
  state: { formProps: ComponentProps<'form'>; pending: boolean; arrivedEarlier: unknown };
  steps?: Steps;
  /** Stands across the top of the form. */
  above?: ReactNode;
  /** The fields that say who is writing; `children` follow them, or stand beside them. */
  person?: ReactNode;
  children: ReactNode;
}

export function FormScreen(props: FormScreenProps) {
  const words = useMessages().kiosk.form;
  const { correcting, state, steps, person } = props;
  const reason = (correcting?.entry.refusal ?? correcting?.entry.stall)?.message;
  const isLast = steps?.isLast ?? true;
  const lastLabel = correcting ? 'Save and send' : props.submitLabel;
  return (
    // Each step is a screen of its own, for the focus and for the guard against double taps.
    <Screen
      key={steps?.index}
      withLanguages={!correcting}
      corner={<BackButton label={words.cancel} onClick={props.onCancel} />}
    >
      <ScreenTitle lead={props.lead}>{correcting ? 'Correct this entry' : props.title}</ScreenTitle>
      {reason && <Notice tone="danger" title={reason} />}
      <form
        {...state.formProps}
        className={person ? layout.columns : classes.questions}
        autoComplete="off"
      >
        {props.above}
        {person && <Stack>{person}</Stack>}
        <Stack gap={person ? 'md' : 'xl'}>
          {props.children}
          {Boolean(state.arrivedEarlier) && (
            <Notice title={words.arrivedEarlier}>
              <p>{words.keptBeside}</p>
            </Notice>
          )}
          <Group gap="sm">
            {steps && steps.index > 0 && (
              <Button size="xl" onClick={() => steps.goTo(steps.index - 1)}>
                {words.back}
              </Button>
            )}
            <Button type="submit" variant="filled" size="xl" flex={1} aria-disabled={state.pending}>
              {!isLast ? words.next : state.pending ? props.pendingLabel : lastLabel}
            </Button>
          </Group>
          {!correcting && isLast && <PrivacyNote />}
        </Stack>
      </form>
    </Screen>
  );
}
