import { FormQuestions } from '../../app/forms/questions/form-questions.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';
import type { KioskApplication } from './use-kiosk-application.ts';

export const leadFor = ({ opening }: KioskApplication) =>
  opening && `This application is for ${opening.title}.`;

export function QuestionsStep({ state, ...props }: KioskFormProps & { state: KioskApplication }) {
  const { form, steps } = state;
  return (
    <FormScreen
      {...props}
      title="A few questions"
      lead={
        <>
          Step {steps.index + 1} of {steps.count}. {leadFor(state)}
        </>
      }
      submitLabel="Submit application"
      pendingLabel="Submitting..."
      state={state}
      steps={steps}
    >
      <FormQuestions form={form} questions={steps.questions} size="lg" />
    </FormScreen>
  );
}
