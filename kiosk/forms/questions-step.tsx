import { FormQuestions } from '../../app/forms/questions/form-questions.tsx';
import { useMessages } from '../../app/language/messages.ts';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';
import type { KioskApplication } from './use-kiosk-application.ts';

export function AppliesFor({ state: { opening } }: { state: KioskApplication }) {
  const { kiosk } = useMessages();
  return opening && kiosk.application.isFor({ position: opening.title });
}

export function QuestionsStep({ state, ...props }: KioskFormProps & { state: KioskApplication }) {
  const words = useMessages().kiosk.application;
  const { form, steps } = state;
  return (
    <FormScreen
      {...props}
      title={words.questions}
      lead={
        <>
          {words.step({ step: steps.index + 1, count: steps.count })} <AppliesFor state={state} />
        </>
      }
      submitLabel={words.submit}
      pendingLabel={words.submitting}
      state={state}
      steps={steps}
    >
      <FormQuestions form={form} questions={steps.questions} size="lg" />
    </FormScreen>
  );
}
