// These words are apart from `content.ts`, which the home page's script carries.

export const findWorkCopy = {
  eyebrow: 'For job seekers',
  heading: 'Looking for work?',
  lead: 'Tell us how to reach you. It takes about a minute, with no account and no cover letter.',
  points: [
    {
      title: 'Apply once',
      text: 'If your signal drops, your application waits on your device and goes when you are back here online.',
    },
    {
      title: 'Have a short conversation',
      text: 'Hear about the role and answer a few questions. Our AI recruiter calls only if you agree to it.',
    },
    {
      title: 'Know where you stand',
      text: 'The hiring decision is always made by a person.',
    },
  ],
};

export const openingsCopy = {
  list: 'Open positions',
  others: 'Other open positions',
  toGeneralForm: 'Send a general application',
  generalForm: 'This is a general application. To apply for a position, choose it from the list.',
  eyebrow: 'Open position',
  closedEyebrow: 'Closed position',
  closed: 'This position is closed, and takes no more applications.',
  closedMeanwhile: 'This position has closed. What you send from this form still reaches us.',
  all: 'All open positions',
  place: 'Place',
  pay: 'Pay',
  loading: 'Loading this position…',
  unreachable: 'This position cannot be shown yet',
  unreachableLead: 'It is not saved on this device. It appears here once we can be reached.',
};
