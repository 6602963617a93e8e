import {
  isDecidedByPerson,
  type AttemptState,
  type NextStep,
} from '../contract/follow-up/screening.ts';
import { isAcceptable, readAnswer } from '../contract/openings/answer.ts';
import type { Question } from '../contract/openings/question.ts';
import type { StoredAnswer } from '../records/answers.ts';
import { fold } from '../records/fold.ts';
import { compoundsOf, runTogether, wordsOf } from '../records/words.ts';

export type CvReading =
  | { kind: 'missing' }
  | { kind: 'unreadable' }
  | { kind: 'read'; text: string; isRecognised?: boolean };

export interface Evidence {
  /** Null when nothing rests on a call. */
  call: AttemptState | null;
  /** From the form, the call and the written screening alike. */
  answers: StoredAnswer[];
  isFormUnknown: boolean;
  cvRequired: boolean;
  cvWords: string[];
  cv: CvReading;
  status: string;
  isErasureRequested: boolean;
  /** Why the call was handed to a person, if it was. */
  handedOver: string | null;
}

export interface Decision {
  nextStep: NextStep;
  reasons: string[];
}

const NO_CONVERSATION: Partial<Record<AttemptState, string>> = {
  unanswered: 'Nobody answered the phone.',
  failed: 'The call could not be connected.',
};

/** Anything that counts against the applicant, and anything doubtful, goes to a person. */
export function chooseNextStep(evidence: Evidence): Decision {
  const { call, answers, cv, cvWords, cvRequired } = evidence;
  const review = (...reasons: string[]): Decision => ({ nextStep: 'person-reviews', reasons });

  if (evidence.isFormUnknown) {
    return review('The form was for an opening or a version of its questions that is not known.');
  }
  if (call && call !== 'spoke') {
    return review(NO_CONVERSATION[call] ?? 'How the call went is not known.');
  }
  if (call && !answers.some(({ givenIn, answer }) => givenIn === 'call' && answer !== null)) {
    return review('The call gave no answers.');
  }

  const judged = answers
    .filter(({ question }) => question.mustBe)
    .map(({ question, answer }) => ({ question, answer: readAnswer(question, answer) }));
  const doubts = [
    ...(evidence.handedOver ? [evidence.handedOver] : []),
    ...(evidence.isErasureRequested ? ['The applicant has asked for erasure.'] : []),
    ...(isDecidedByPerson(evidence.status) ? ['A person has taken the application further.'] : []),
    ...judged.flatMap(({ question, answer }) =>
      answer === null || isAcceptable(question, answer)
        ? []
        : `Answered ${answer}, where ${describeRule(question)} is required: ${question.text}`,
    ),
    ...cvDoubts(evidence),
  ];
  if (doubts.length > 0) return review(...doubts);

  const gaps = [
    ...judged.flatMap(({ question, answer }) =>
      answer === null ? `No clear answer: ${question.text}` : [],
    ),
    ...(cv.kind === 'missing' && cvRequired ? ['There is no CV yet.'] : []),
  ];
  if (gaps.length > 0) return { nextStep: 'request-information', reasons: gaps };

  return {
    nextStep: 'book-interview',
    reasons: [
      judged.length > 0 ? 'Every required answer was given.' : 'No particular answer is required.',
      ...(cvWords.length > 0 ? [`The CV contains: ${cvWords.join(', ')}.`] : []),
    ],
  };
}

function describeRule({ mustBe = [] }: Question): string {
  if (Array.isArray(mustBe)) return mustBe.join(' or ');
  const { min, max } = mustBe;
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

function cvDoubts({ cv, cvWords, cvRequired }: Evidence): string[] {
  if (cvWords.length === 0) return [];
  if (cv.kind === 'missing') return cvRequired ? [] : ['There is no CV to check for its words.'];
  if (cv.kind === 'unreadable') return ['The CV could not be read, so its words were not checked.'];
  const missing = missingWords(cv.text, cvWords);
  if (missing.length === 0) return [];
  const words = missing.join(', ');
  return cv.isRecognised
    ? [
        `Not found in the CV, whose text was recognised in a picture and may have mistakes: ${words}.`,
      ]
    : [`The CV does not contain: ${words}.`];
}

/** Whole words, split as search splits them: Java is not in JavaScript, and Müller is MULLER. */
function missingWords(text: string, wanted: string[]): string[] {
  const folded = fold(text);
  const words = ` ${[...wordsOf(folded), '|', ...compoundsOf(folded)].join(' ')} `;
  return wanted.filter((phrase) => {
    const parts = wordsOf(fold(phrase));
    return !words.includes(` ${parts.join(' ')} `) && !words.includes(` ${runTogether(parts)} `);
  });
}
