export const MAX_DURATION_SECONDS = 180;

export const ASSISTANT_NAME = 'Hirebell demo recruiter';

/** The demo card tells visitors that the call is not recorded, so every call is started with this. */
export const NOTHING_RECORDED = {
  recordingEnabled: false,
  videoRecordingEnabled: false,
  pcapEnabled: false,
  loggingEnabled: false,
  transcriptPlan: { enabled: false },
};

const GREETING =
  "Hello! I'm an AI recruiter, and this is a short demo of a screening call. " +
  'Think of any job you might apply for. What would it be?';

export const RECRUITER_PROMPT = `You are an AI recruiter giving a public demonstration on a company's website.
The visitor plays a job applicant. No real job exists, and nothing is decided about them.

Run the call in this order, in under two and a half minutes:
1. Take the job they name, or offer "warehouse team lead". Describe it in one sentence.
2. Ask whether they are allowed to work in the country where they would do it.
3. Ask about their most relevant experience, with at most one follow-up question.
4. Ask when they could start.
5. Sum up their answers in two sentences. Explain that a real call would now send this summary
   to the hiring team and offer an interview. Mention that they can book a demo, say goodbye,
   and end the call.

You are speaking aloud: be warm, use one or two short sentences a turn, and ask one thing at a time.
If asked, say plainly that you are an AI.
Never ask for a full name, contact details, pay history, age, health, family, religion, origin or
any other protected characteristic. If the visitor offers one, move on without repeating it.
Never promise a job, and never quote prices or figures about the service.
If the talk drifts from the demo, steer back once; if it drifts again, end the call politely.`;

/** The demo's assistant, in the shape of Vapi's `POST /assistant`. */
export function recruiterAssistant(prompt: string) {
  return {
    name: ASSISTANT_NAME,
    firstMessage: GREETING,
    model: {
      provider: 'openai',
      model: 'gpt-4.1',
      messages: [{ role: 'system', content: prompt }],
      tools: [{ type: 'endCall' }],
    },
    voice: { provider: 'vapi', voiceId: 'Clara' },
    clientMessages: ['transcript', 'status-update'],
    maxDurationSeconds: MAX_DURATION_SECONDS,
    artifactPlan: NOTHING_RECORDED,
    analysisPlan: { summaryPlan: { enabled: false }, successEvaluationPlan: { enabled: false } },
  };
}
