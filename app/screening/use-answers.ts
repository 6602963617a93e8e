import { useRef, useState } from 'react';
import {
  beginMyAnswers,
  getMyApplication,
  sendMyAnswers,
  type MyApplication,
} from '../../server/contract/follow-up/applicant-operations.ts';
import type { AskedQuestion } from '../../server/contract/openings/question.ts';
import { MINUTE } from '../../server/contract/time.ts';
import { request, RequestError } from '../api/request.ts';
import { problemWithAnswer } from '../forms/questions/problem-with-answer.ts';
import { answerName } from '../forms/questions/wording.ts';
import { describeFailure } from '../my-application/describe-failure.ts';
import { recallDrafts, rememberDrafts } from './answer-drafts.ts';

/** The server holds a call back for a while after each sign of writing. */
const SIGN_EVERY_MS = 5 * MINUTE;

export interface ConversationProps {
  token: string;
  application: MyApplication;
  onChange: (application: MyApplication) => void;
}

/** The answers between the first keystroke and their sending. */
export function useAnswers({ token, application, onChange }: ConversationProps) {
  const { reference, screening } = application;
  const params = { token };
  const [drafts, setDrafts] = useState(() => recallDrafts(reference));
  /** The question that is being answered or changed. Null until the applicant first acts. */
  const [editing, setEditing] = useState<string | undefined | null>(null);
  const [step, setStep] = useState<'writing' | 'sending' | 'sent'>('writing');
  const [problem, setProblem] = useState<string>();
  const lastSign = useRef(0);
  const valueOf = (question: AskedQuestion) => drafts[answerName(question)] ?? '';

  function type(question: AskedQuestion, value: string) {
    const changed = { ...drafts, [answerName(question)]: value };
    setDrafts(changed);
    rememberDrafts(reference, changed);
    setEditing(question.id);
    if (Date.now() - lastSign.current < SIGN_EVERY_MS) return;
    lastSign.current = Date.now();
    request(beginMyAnswers, { params }).catch(() => (lastSign.current = 0));
  }

  async function send() {
    if (step === 'sending') return;
    setStep('sending');
    setProblem(undefined);
    const answers = Object.fromEntries(screening.questions.map((one) => [one.id, valueOf(one)]));
    try {
      const json = { answers, revision: screening.revision };
      onChange(await request(sendMyAnswers, { params, json }));
      setStep('sent');
    } catch (error) {
      // The questions were edited, or an earlier try, another tab or a call has answered them.
      if (error instanceof RequestError && error.code === 'conflict') {
        await request(getMyApplication, { params }).then(onChange, () => {});
      }
      setProblem(describeFailure(error));
      setStep('writing');
    }
  }

  const unanswered = screening.questions.find((one) => problemWithAnswer(one, valueOf(one)));
  return {
    current: screening.questions.find(({ id }) => id === editing) ?? unanswered,
    hasActed: editing !== null,
    edit: setEditing,
    valueOf,
    type,
    send,
    step,
    problem,
  };
}
