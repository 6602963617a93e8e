import type { MantineSize } from '@mantine/core';
import type { ApplicationForm } from '../use-application-form.ts';
import { QuestionField } from './question-field.tsx';
import { answerName } from './wording.ts';

/** An application form's questions, or the part of them that is given. */
export function FormQuestions({
  form,
  questions,
  size,
}: Pick<ApplicationForm, 'form' | 'questions'> & { size?: MantineSize }) {
  return questions.map((question) => {
    const name = answerName(question);
    return (
      <QuestionField
        key={name}
        name={name}
        data-path={name}
        question={question}
        size={size}
        value={form.values[name] ?? ''}
        error={form.errors[name]}
        onChange={(answer) => form.setFieldValue(name, answer)}
      />
    );
  });
}
