import { useEffect } from 'react';
import { referenceFor } from '../../server/contract/reference.ts';
import { forgetLinks } from '../../sw/outbox/screening-links.ts';
import { problemWithAnswer } from '../forms/questions/problem-with-answer.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import { rememberDrafts } from './answer-drafts.ts';
import classes from './conversation.module.css';
import { NextStep } from './next-step.tsx';
import { Answered, Asking } from './turn.tsx';
import { useAnswers, type ConversationProps } from './use-answers.ts';

/** Screening in writing: the brief, one question at a time, and then the next step. */
export function Conversation(props: ConversationProps) {
  const words = useMessages().screening;
  const { application } = props;
  const { reference, screening } = application;
  const { brief, questions } = screening;
  const { current, hasActed, edit, valueOf, type, send, step, problem } = useAnswers(props);

  const isOver = questions.length === 0;
  useEffect(() => {
    if (!isOver) return;
    rememberDrafts(reference, {});
    forgetLinks(({ key }) => referenceFor(key) === reference).catch(() => {});
  }, [isOver, reference]);
  if (isOver) return <NextStep application={application} isNews={step === 'sent'} />;

  const facts = [brief.location, brief.pay].filter(Boolean).join(' · ');
  const shown = questions.filter((one) => one === current || !problemWithAnswer(one, valueOf(one)));
  return (
    <div className={classes.conversation}>
      <div className={classes.said} dir="auto">
        {brief.title && <strong>{brief.title}</strong>}
        {facts && <small>{facts}</small>}
        {brief.description && <p>{brief.description}</p>}
      </div>
      <p className={classes.said}>{words.invitation}</p>
      <ol>
        {shown.map((question) => (
          <li key={question.id}>
            {question === current ? (
              <Asking
                question={question}
                progress={words.progress({
                  number: questions.indexOf(question) + 1,
                  count: questions.length,
                })}
                value={valueOf(question)}
                takesFocus={hasActed}
                onChange={(value) => type(question, value)}
                onDone={() => edit(undefined)}
              />
            ) : (
              <Answered
                question={question}
                value={valueOf(question)}
                onChange={() => edit(question.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {problem && (
        <p className={classes.problem} role="alert">
          {problem}
        </p>
      )}
      {!current && (
        <>
          <p className={classes.said} tabIndex={-1} ref={hasActed ? takeFocus : undefined}>
            {words.last}
          </p>
          <button
            type="button"
            className={buttonClass('primary')}
            aria-disabled={step === 'sending'}
            // The second click of a double click on "Next" must not send.
            onClick={({ detail: clicks }) => clicks < 2 && void send()}
          >
            {step === 'sending' ? words.sending : words.send}
          </button>
        </>
      )}
    </div>
  );
}
