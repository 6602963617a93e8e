export const DRIVER = {
  title: 'Van driver',
  location: 'Testville',
  pay: '18 an hour',
  description: 'A made-up job: delivering parcels around Testville.',
  cvRequired: false,
  questions: [
    { id: 'licence', text: 'Do you hold a driving licence?', type: 'yes-no', mustBe: ['yes'] },
    { id: 'shift', text: 'Which shift suits you?', type: 'choice', options: ['Early', 'Late'] },
    {
      id: 'years',
      text: 'For how many years have you driven?',
      type: 'number',
      askedIn: 'screening',
      mustBe: { min: 2 },
    },
  ],
  interviewUrl: 'https://book.example.com/driver',
};

/** Gives `{openingId, slug}`. */
export async function createOpening(server, json) {
  const { status, body } = await server.desk('/openings', { json });
  if (status !== 201) throw new Error(`The opening was refused: ${JSON.stringify(body)}`);
  return body;
}

const IN_GERMAN = [
  { text: 'Haben Sie einen Führerschein?' },
  { text: 'Welche Schicht passt Ihnen?', options: ['Früh', 'Spät'] },
  { text: 'Seit wie vielen Jahren fahren Sie?' },
];

/** Its place has no translation. */
export const TRANSLATED_DRIVER = {
  ...DRIVER,
  translations: {
    de: { title: 'Paketzustellung', pay: '18 pro Stunde', description: 'Eine erfundene Stelle.' },
  },
  questions: DRIVER.questions.map((question, index) => ({
    ...question,
    translations: { de: IN_GERMAN[index] },
  })),
};
