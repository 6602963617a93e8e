import { useEffect, useRef, useState } from 'react';
import { readAnswer, answerText } from '../../server/contract/openings/answer.ts';
import type { AskedQuestion } from '../../server/contract/openings/question.ts';
import { problemWithAnswer } from '../forms/questions/problem-with-answer.ts';
import { choiceLabel, QuestionField } from '../forms/questions/question-field.tsx';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './conversation.module.css';

interface AskingProps {
  question: AskedQuestion;
  progress: string;
  value: string;
  takesFocus: boolean;
  onChange: (value: string) => void;
  onDone: () => void;
}

export function Asking({ question, progress, value, takesFocus, onChange, onDone }: AskingProps) {
  const words = useMessages().screening;
  const [isTried, setTried] = useState(false);
  const [opensWithFocus] = useState(takesFocus);
  const form = useRef<HTMLFormElement>(null);
  const focus = () => form.current?.querySelector('input')?.focus();
  useEffect(() => {
    if (opensWithFocus) form.current?.querySelector('input')?.focus();
  }, [opensWithFocus]);
  const problem = problemWithAnswer(question, value);
  return (
    <form
      ref={form}
      className={classes.asking}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (problem) focus();
        else onDone();
      }}
    >
      <small>{progress}</small>
      <QuestionField
        question={question}
        value={value}
        error={isTried && problem}
        onChange={onChange}
      />
      <button type="submit" className={buttonClass('primary', 'small')}>
        {words.next}
      </button>
    </form>
  );
}

export function Answered(props: { question: AskedQuestion; value: string; onChange: () => void }) {
  const { locale, screening: words } = useMessages();
  const { question, value, onChange } = props;
  return (
    <>
      <p className={classes.said} dir="auto">
        {question.text}
      </p>
      <div className={classes.reply}>
        <button
          type="button"
          aria-label={words.changeAnswer({ question: question.text })}
          onClick={onChange}
        >
          {words.change}
        </button>
        <p dir="auto">
          {choiceLabel(question, readAnswer(question, answerText(value)) ?? value, locale)}
        </p>
      </div>
    </>
  );
}
