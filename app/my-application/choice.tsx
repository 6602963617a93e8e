import { IconCircleCheck } from '@tabler/icons-react';
import { useId, useState, type ReactNode } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import { describeFailure } from './describe-failure.ts';
import classes from './my-application.module.css';

export function Card({ heading, children }: { heading: string; children: ReactNode }) {
  const id = useId();
  return (
    <section className={classes.card} aria-labelledby={id}>
      <h2 id={id}>{heading}</h2>
      {children}
    </section>
  );
}

/** With `isNews` it takes the focus, since it has just replaced the button that had it. */
export function Done({ isNews, children }: { isNews: boolean; children: ReactNode }) {
  return (
    <p className={classes.done} tabIndex={-1} ref={isNews ? takeFocus : undefined}>
      <IconCircleCheck aria-hidden /> {children}
    </p>
  );
}

interface Props {
  heading: string;
  explanation: string;
  label: string;
  /** The label of a second press, for what cannot be taken back. */
  confirmLabel?: string;
  isMade: boolean;
  madeText: string;
  make: () => Promise<void>;
}

/** Something that an applicant can do once. */
export function Choice({
  heading,
  explanation,
  label,
  confirmLabel,
  isMade,
  madeText,
  make,
}: Props) {
  const { cancel } = useMessages().applicant;
  const [step, setStep] = useState<'offered' | 'confirming' | 'sent'>('offered');
  const [problem, setProblem] = useState<string>();

  async function press() {
    if (step === 'sent') return;
    if (confirmLabel && step === 'offered') return setStep('confirming');
    setProblem(undefined);
    setStep('sent');
    await make().catch((error: unknown) => {
      setProblem(describeFailure(error));
      setStep('offered');
    });
  }

  if (isMade) {
    return (
      <Card heading={heading}>
        <Done isNews={step === 'sent'}>{madeText}</Done>
      </Card>
    );
  }
  const isConfirming = step === 'confirming';
  return (
    <Card heading={heading}>
      <p>{explanation}</p>
      {problem && (
        <p className={classes.problem} role="alert">
          {problem}
        </p>
      )}
      <div className={classes.buttons}>
        <button
          type="button"
          className={buttonClass(isConfirming ? 'primary' : 'secondary', 'small')}
          aria-disabled={step === 'sent'}
          // The second click of a double click must not count as the confirmation.
          onClick={({ detail: clicks }) => clicks < 2 && void press()}
        >
          {isConfirming ? confirmLabel : label}
        </button>
        {isConfirming && (
          <button
            type="button"
            className={buttonClass('secondary', 'small')}
            onClick={() => setStep('offered')}
          >
            {cancel}
          </button>
        )}
      </div>
    </Card>
  );
}
