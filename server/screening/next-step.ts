import {
  isDecidedByPerson,
  judgedAnswers,
  unclearQuestions,
  type Answer,
  type AttemptState,
  type NextStep,
} from '../contract/follow-up/screening.ts';
import { fold } from '../records/fold.ts';
import { compoundsOf, runTogether, wordsOf } from '../records/words.ts';

export type CvReading =
  | { kind: 'missing' }
  | { kind: 'unreadable' }
  | { kind: 'read'; text: string; isRecognised?: boolean };

export interface Evidence {
  call: AttemptState;
  answers: Answer[] | null;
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
  const { call, cv, cvWords } = evidence;
  const answers = evidence.answers ?? [];
  const review = (...reasons: string[]): Decision => ({ nextStep: 'person-reviews', reasons });

  if (call !== 'spoke') return review(NO_CONVERSATION[call] ?? 'How the call went is not known.');
  if (answers.every(({ answer }) => answer === null)) return review('The call gave no answers.');

  const doubts = [
    ...(evidence.handedOver ? [evidence.handedOver] : []),
    ...(evidence.isErasureRequested ? ['The applicant has asked for erasure.'] : []),
    ...(isDecidedByPerson(evidence.status) ? ['A person has taken the application further.'] : []),
    ...judgedAnswers(answers).flatMap(({ question, answer, requiredAnswer }) =>
      answer === null || answer === requiredAnswer
        ? []
        : `Answered ${answer}, where ${requiredAnswer} is required: ${question}`,
    ),
    ...cvDoubts(cv, cvWords),
  ];
  if (doubts.length > 0) return review(...doubts);

  const gaps = [
    ...unclearQuestions(answers).map((question) => `No clear answer: ${question}`),
    ...(cv.kind === 'missing' ? ['There is no CV yet.'] : []),
  ];
  if (gaps.length > 0) return { nextStep: 'request-information', reasons: gaps };

  return {
    nextStep: 'book-interview',
    reasons: [
      judgedAnswers(answers).length > 0
        ? 'Every required answer was given.'
        : 'No particular answer is required.',
      ...(cvWords.length > 0 ? [`The CV contains: ${cvWords.join(', ')}.`] : []),
    ],
  };
}

function cvDoubts(cv: CvReading, cvWords: string[]): string[] {
  if (cvWords.length === 0 || cv.kind === 'missing') return [];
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
