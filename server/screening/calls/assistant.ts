import { LOCALES, type Locale } from '../../contract/locales.ts';
import { messagesFor } from '../../contract/messages/messages-for.ts';
import { choicesOf, type Question } from '../../contract/openings/question.ts';
import { optionLabel } from '../../contract/openings/translated.ts';
import { splitName } from '../../contract/split-name.ts';
import { answerKey } from '../brief.ts';
import type { Plan } from '../plan.ts';

const MAX_CALL_SECONDS = 600;
export const RESULT_NAME = 'screening';

export interface Caller {
  company: string;
  isRecorded: boolean;
}

const whatIsKept = ({ isRecorded }: Caller) => (isRecorded ? 'recorded' : 'transcribed');

export const consentText = (caller: Caller, locale: Locale = 'en') =>
  messagesFor(locale).call.consent[whatIsKept(caller)]({ company: caller.company });

/** The wording as `/api/config` gives it. */
export const consentWording = (caller: Caller) => ({
  consentText: consentText(caller),
  consentTexts: Object.fromEntries(LOCALES.map((locale) => [locale, consentText(caller, locale)])),
});

/** The only typed text that reaches the model: one short word of letters, or nothing. */
export function firstNameOf(name: string): string | null {
  const [first = ''] = splitName(name.normalize('NFC')).given.split(' ');
  const isName = /^[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)?$/u.test(first) && first.length <= 20;
  return isName ? first : null;
}

/** The platform renders prompts as Liquid templates. */
export const plain = (text: string) => text.replaceAll('{', '(').replaceAll('}', ')');

function firstMessage(script: Script): string {
  const { company, applicantName, locale } = script;
  const { call } = messagesFor(locale);
  const name = firstNameOf(applicantName);
  const greeting = name ? call.greetingByName({ name, company }) : call.greeting({ company });
  return `${greeting} ${call.notice[whatIsKept(script)]}`;
}

function prompt({ company, brief, locale }: Script): string {
  const { call } = messagesFor(locale);
  const { title, location, pay, description } = brief;
  const jobBrief = [
    title && call.position({ title }),
    location && call.place({ location }),
    pay && call.pay({ pay }),
    description,
  ];
  function withOptions(question: Question) {
    if (question.type !== 'choice') return question.text;
    const labels = choicesOf(question).map((option) => optionLabel(question, option, locale));
    return call.choice({ question: question.text, options: labels.join('; ') });
  }
  return call.prompt({
    company,
    questions: brief.questions.map((question) => `   - ${withOptions(question)}`).join('\n'),
    brief: jobBrief.filter(Boolean).join('\n'),
  });
}

/** The platform's defaults hear and speak English only. */
function speech({ voice, locale }: Script) {
  const own = { provider: 'vapi', voiceId: voice };
  if (locale === 'en') return { voice: own };
  return {
    voice: { ...own, version: '2', language: locale },
    transcriber: { provider: 'deepgram', model: 'nova-3', language: locale },
  };
}

/** The applicant hears an option's label, and the result must name the option. */
function labelHints(question: Question, locale: Locale): string[] {
  return choicesOf(question).flatMap((option) => {
    const label = optionLabel(question, option, locale);
    return label === option ? [] : `For "${label}" use "${option}".`;
  });
}

function answerSchema(question: Question, locale: Locale) {
  const { text, type } = question;
  if (type === 'number') {
    const description = `The applicant's own answer to: ${text} Leave it out if they gave none.`;
    return { type, description: plain(description) };
  }
  return type !== 'text'
    ? {
        type: 'string',
        enum: [...new Set([...choicesOf(question).map(plain), 'unclear'])],
        description: plain(
          [
            `The applicant's own answer to: ${text} Use unclear if they gave none.`,
            ...labelHints(question, locale),
          ].join(' '),
        ),
      }
    : {
        type: 'string',
        description: plain(
          `The applicant's answer, in one sentence, to: ${text} Use unclear if they gave none.`,
        ),
      };
}

function resultSchema({ brief: { questions }, locale }: Script) {
  const properties = {
    ...Object.fromEntries(
      questions.map((question, index) => [
        answerKey(question.text, index),
        answerSchema(question, locale),
      ]),
    ),
    summary: {
      type: 'string',
      description: `What the applicant said, in two or three neutral sentences${locale === 'en' ? '' : ', in English'}.`,
    },
  };
  // A number has no way to say "unclear", and a required one would be made up.
  const required = Object.entries(properties).filter(([, { type }]) => type !== 'number');
  return { type: 'object', properties, required: required.map(([name]) => name) };
}

export interface Script extends Caller {
  brief: Plan;
  applicantName: string;
  locale: Locale;
  model: string;
  voice: string;
  reportTo: { url: string; headers: Record<string, string> };
}

/** The inline assistant of one call. It is told the questions, and never the required answers. */
export function screeningAssistant(script: Script) {
  return {
    name: 'Hirebell screening',
    firstMessage: plain(firstMessage(script)),
    model: {
      provider: 'openai',
      model: script.model,
      messages: [{ role: 'system', content: plain(prompt(script)) }],
      tools: [{ type: 'endCall' }],
    },
    ...speech(script),
    maxDurationSeconds: MAX_CALL_SECONDS,
    voicemailDetection: { provider: 'vapi' },
    artifactPlan: {
      recordingEnabled: script.isRecorded,
      // A packet capture holds the audio too.
      pcapEnabled: false,
      structuredOutputs: [{ name: RESULT_NAME, schema: resultSchema(script) }],
    },
    serverMessages: ['status-update', 'end-of-call-report'],
    server: {
      ...script.reportTo,
      backoffPlan: { type: 'exponential', maxRetries: 5, baseDelaySeconds: 2 },
    },
  };
}
