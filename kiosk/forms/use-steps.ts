import { useState, type SyntheticEvent } from 'react';
import { answerName } from '../../app/forms/questions/wording.ts';
import type { ApplicationForm } from '../../app/forms/use-application-form.ts';

const QUESTIONS_A_STEP = 4;

/** Splits an application: first the person and their CV, then the questions, a few at a time. */
export function useSteps({ form, formProps, questions, checkStep }: ApplicationForm) {
  const [index, goTo] = useState(0);
  const count = 1 + Math.ceil(questions.length / QUESTIONS_A_STEP);
  const names = questions.map(answerName);
  const stepOf = (name: string) =>
    Math.ceil((names.findIndex((other) => other === name) + 1) / QUESTIONS_A_STEP);

  const firstWithError = Math.min(...Object.keys(form.errors).map(stepOf));
  if (firstWithError < index) goTo(firstWithError);

  const isLast = index === count - 1;
  function goOn(event: SyntheticEvent) {
    event.preventDefault();
    const later = names.filter((name) => stepOf(name) > index);
    checkStep({ later, onPassed: () => goTo(index + 1) });
  }

  const steps = {
    index,
    count,
    isLast,
    goTo,
    questions: questions.filter((question) => stepOf(answerName(question)) === index),
  };
  return { steps, formProps: isLast ? formProps : { ...formProps, onSubmit: goOn } };
}

export type Steps = ReturnType<typeof useSteps>['steps'];
