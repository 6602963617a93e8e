// Every word and figure of the public pages. The forms and the demo card keep their own labels.

export const brand = {
  name: 'Hirebell',
  tagline: 'The AI voice recruiter that calls every applicant back.',
  /** Shown in the footer, after 'Powered by'. */
  provider: 'Hirebell AI',
};

export const navigation = [
  { label: 'Home', to: '/' },
  { label: 'Learn More', to: '/learn-more' },
  { label: 'Find Work', to: '/find-work' },
  { label: 'Contact', to: '/contact' },
];

export const actions = {
  bookDemo: 'Book a Demo',
  learnMore: 'Learn More',
  contactSales: 'Contact Sales',
};

export const footer = {
  privacy: 'Privacy',
  kiosk: 'Kiosk',
  desk: 'Staff desk',
  install: {
    button: 'Install app',
    ios: ['Tap Share in the browser’s toolbar.', 'Choose Add to Home Screen, then Add.'],
    other: [
      'Open the browser’s menu.',
      'Choose Install, Add to Dock or Add to Home Screen. If none is there, it is already installed or this browser cannot do it.',
    ],
  },
};

/** The owner's claims. */
const figures = {
  pipeline: { prefix: 'Up to', value: '300%', label: 'pipeline growth' },
  screening: { prefix: 'Up to', value: '5x', label: 'faster screening' },
  hiring: { value: '85%', label: 'faster hiring' },
  availability: { value: '24/7', label: 'availability' },
  satisfaction: { value: '95%', label: 'candidate satisfaction' },
};

export const home = {
  title: `${brand.name}: the AI voice recruiter that phones every applicant`,
  description:
    'An AI voice recruiter that phones applicants within seconds, asks your eligibility questions and sends the result to your ATS or CRM.',
  hero: {
    eyebrow: 'AI voice recruiter',
    heading: ['Hire smarter.', 'Qualify faster.'],
    lead: `${brand.name} phones each applicant seconds after they apply, asks your questions and lines up the next step. You get a shortlist.`,
  },
  figures: [figures.pipeline, figures.screening, figures.hiring, figures.availability],
  howItWorks: {
    eyebrow: 'From applied to qualified',
    heading: 'How It Works',
    lead: 'Seven steps, one short conversation, and no phone tag.',
    steps: [
      {
        title: 'Candidate applies online',
        text: 'A short form and a CV, on your site or at your stand.',
      },
      {
        title: 'AI call instantly triggered',
        text: 'With their consent, the phone rings while your job is still on their mind.',
      },
      {
        title: 'Job brief delivered by voice',
        text: 'The role, the hours and the place, as you would explain them.',
      },
      {
        title: 'Eligibility questions asked',
        text: 'Your must-haves, put to everyone in the same way.',
      },
      {
        title: 'CV checker (optional)',
        text: 'The CV is read for the skills and licences that you name.',
      },
      {
        title: 'Next step chosen automatically',
        text: 'Book an interview, request more information, or pass it to you to send a contract.',
      },
      {
        title: 'All synced with ATS/CRM',
        text: 'Answers, summary and CV arrive where your team already works.',
      },
    ],
  },
  about: {
    eyebrow: 'Why we built it',
    heading: `About ${brand.name}`,
    lead: 'Good people take the first employer who calls back. We make sure that it is you, and that everyone who applies gets a hearing.',
    points: [
      {
        title: 'Open about being an AI',
        text: 'Applicants choose whether to be called, and are told who is speaking.',
      },
      {
        title: 'People make the big decisions',
        text: 'An offer or a rejection always comes from your team, with the reasons in view.',
      },
      {
        title: 'Built for halls with no signal',
        text: 'Any tablet becomes a career-fair kiosk that keeps each application until it is back online.',
      },
    ],
  },
  /** Replace this with a customer's own words, and set `label` to null. */
  testimonial: {
    label: 'Example testimonial' as string | null,
    quote:
      'We used to spend Monday ringing the weekend’s applicants. Now they have all been heard by then, and we spend Monday interviewing.',
    source: 'Illustrative wording, not a quotation from a customer',
  },
  closing: {
    heading: 'Be the first to call.',
    lead: 'Bring one open role, and hear how it would be screened.',
  },
};

export const learnMore = {
  title: `Learn More · ${brand.name}`,
  description:
    'How instant voice calls, intelligent screening and CV analysis turn a pile of applications into a shortlist.',
  eyebrow: 'The product',
  heading: 'The best applicants don’t wait for a call back.',
  lead: `Most hiring time goes on reaching people and asking them the same five things. ${brand.name} takes that part, so your team can do the part that needs a person.`,
  problem: {
    heading: 'The Problem',
    points: [
      'Applications sit unread for days, and good people move on.',
      'Recruiters lose their afternoons to voicemail.',
      'Each screener asks something different.',
      'Notes are retyped into the ATS, or never get there.',
    ],
  },
  solution: {
    heading: 'The Solution',
    points: [
      'The first conversation starts seconds after applying.',
      'Recruiters speak only to people who are ready.',
      'Everyone hears the same brief and the same questions.',
      'Each result reaches your ATS or CRM by itself.',
    ],
  },
  features: {
    calls: {
      eyebrow: 'Reach',
      heading: 'Instant Voice Calls',
      text: 'The phone rings while the applicant is still thinking about your job. Someone who applies at midnight is called in their own morning, and anyone who misses it gets one more try.',
    },
    screening: {
      eyebrow: 'Qualify',
      heading: 'Intelligent Screening',
      text: 'You write the brief and the questions. The recruiter holds a natural conversation, then plain rules that you can read choose the next step and show their reasons.',
    },
    cv: {
      eyebrow: 'Verify',
      heading: 'CV Analysis',
      text: 'PDF and Word files are read as they arrive and checked for the words that matter to the role. Later, one search finds a skill in every CV that you hold.',
    },
  },
  impact: {
    heading: 'The impact',
    figures: [figures.pipeline, figures.screening, figures.satisfaction],
  },
  closing: {
    heading: 'Hear it with your own questions.',
    lead: 'Tell us what you are hiring for, and we will show you the rest.',
  },
};

export const findWork = {
  title: `Find Work · ${brand.name}`,
  description:
    'Apply in a minute with your CV, even with no signal. No account and no cover letter.',
};

export const contact = {
  title: `Contact · ${brand.name}`,
  description: `Ask the ${brand.name} team about the product, a career fair or your data.`,
  eyebrow: 'Talk to a person',
  heading: 'Contact Us',
  lead: 'A question about the product, a role to fill or a fair next week? Write to us here.',
  points: [
    {
      title: 'Hiring teams',
      text: 'Tell us the roles, how many people apply, and which ATS or CRM you use.',
    },
    {
      title: 'Applicants',
      text: 'Quote your reference, and we can find your application at once.',
    },
    {
      title: 'Your data',
      text: 'Ask for a copy of what we hold about you, or for it to be erased.',
    },
  ],
};

export const formPrivacyLink = 'How we handle your details';

export const notFound = {
  title: `Page Not Found · ${brand.name}`,
  description: 'There is no page at this address.',
  heading: 'Page Not Found',
  lead: 'The router looked, but no route matches this address. Check the link, or start again.',
  action: 'Back to the start',
};

export const privacy = {
  title: `Privacy · ${brand.name}`,
  description: 'What this site stores, where it is sent, and how to have it erased.',
  eyebrow: 'In plain words',
  heading: 'Privacy',
  lead: 'We keep what you send us so that we can answer it. There is no advertising and no analytics here, and visitors are given no cookies.',
  sections: [
    {
      heading: 'What we keep',
      paragraphs: [
        'When you apply: your name, email address, phone number, CV and the text read from it, your LinkedIn address if you give one, and when you applied. If you agree to a call, we keep the wording that you agreed to. At a career fair we also keep the event, the role you chose and which tablet you used.',
        'When you write to us: your name, email address and message.',
        'Our staff sign in to read, search and export these. They may add a status, a rating and notes. We count requests from your network address for a short time, to limit abuse; it is not stored with your application.',
      ],
    },
    {
      heading: 'What stays on your device',
      paragraphs: [
        'A form that you submit is first saved in your browser, with its CV, so that a lost connection cannot lose it. Once our server confirms that it has arrived, your details are erased from the browser and only the receipt remains. Until then, anyone who uses this browser can see it, and you can discard it.',
        'A form that you have begun is kept in your browser, with its CV, and comes back only in the same tab. It is deleted when you submit it or press Start again, or else the first time that this site is opened a day or more later.',
        'Your browser also keeps a copy of these pages for offline use, your choice of theme and the site’s public settings.',
      ],
    },
    {
      heading: 'At a career fair',
      paragraphs: [
        'The tablet holds your application until it is next online. The next person cannot see it; staff can, with their PIN, and they keep a short list of recent applicants there for their notes. Photographs of a paper CV become one PDF and are not put in the camera roll. If a tablet cannot get online, staff can carry its applications to us in an encrypted file.',
      ],
    },
    {
      heading: 'Screening calls',
      paragraphs: [
        'Our AI recruiter phones you only if you tick the box that asks for it. To place the call we give your first name and phone number to Vapi, a voice platform, which passes what you say to its speech providers and an OpenAI language model. The box, and the call’s first words, say whether it is recorded. We keep the transcript, a summary and your answers.',
        'Fixed rules use your answers, and sometimes words in your CV, to invite you to an interview, ask for more information or pass you to a recruiter. Only a person can offer you a contract or turn you down.',
      ],
    },
    {
      heading: 'The live demo',
      paragraphs: [
        'Your microphone opens only after you start the demo, and closes when it ends. The sound goes to Vapi through Daily, a calling service. What you say is transcribed so that the AI can reply; the call is not recorded. The sample call uses no microphone.',
      ],
    },
    {
      heading: 'Who else receives it',
      paragraphs: [
        'Where we have connected them: our applicant tracking or customer system receives applications, messages, screening results and an expiring link to each CV. Our mail provider carries your receipt, next-step emails and alerts to our staff. Sentry receives technical reports of errors, without your name, contact details, file names or anything you typed.',
        'Booking a demo may take you to a scheduling service, which has its own policy.',
      ],
    },
    {
      heading: 'Erasing it, and your other choices',
      paragraphs: [
        'We keep your details until our staff erase them, or until the retention period ends if we have set one. If we emailed you a receipt, its link lets you add a CV, stop calls or ask for erasure. You can always ask for a copy, a correction or erasure by writing to us.',
        'Erasure removes your details, CVs, notes and transcripts from our database, and asks Vapi to delete its copy of your call. A number with nothing personal in it remains, so that a late copy cannot bring them back. Earlier backups and exports, and copies held by the other services above, have to be erased separately.',
        'If calls to your phone number are stopped, we keep that stop as a keyed hash of the number: a code that lets us recognise the number without storing it. The stop outlives erasure, the retention period and the restoring of a backup, so that you are not called by mistake.',
      ],
    },
  ],
  action: 'Ask us about your data',
};

/** The made-up screening that the product pictures show. */
export const pictures = {
  call: {
    description:
      'Illustration of a call in progress: the AI recruiter asks about early shifts, and the applicant answers.',
    caller: `${brand.name} recruiter`,
    status: 'AI call · 01:12',
    lines: [
      { from: 'recruiter', text: 'The shift starts at six. Would that suit you?' },
      { from: 'applicant', text: 'Yes, I prefer early starts.' },
      { from: 'recruiter', text: 'And when could you begin?' },
    ],
  },
  result: {
    description:
      'Illustration of a screening result: every requirement is met, and the next step is an interview.',
    label: 'Screening result',
    role: 'Warehouse team lead',
    verdict: 'Qualified',
    answers: [
      { question: 'Right to work', answer: 'Yes' },
      { question: 'Early shifts', answer: 'Prefers them' },
      { question: 'Can start', answer: 'In two weeks' },
      { question: 'Forklift licence', answer: 'On the CV' },
    ],
    nextStepLabel: 'Next step',
    nextStep: 'Book an interview',
  },
  ring: {
    description: 'Illustration: an application arrives, and seconds later the phone rings.',
    received: { title: 'Application received', time: '09:41:02' },
    ringing: { title: 'Calling the applicant', time: '09:41:09' },
    answered: { title: 'Conversation started', time: '09:41:15' },
  },
  cv: {
    description: 'Illustration of a CV in which three required skills are highlighted.',
    heading: 'Experience',
    skills: ['Forklift licence', 'Team lead', 'Stock control'],
    verdict: '3 of 3 skills found',
  },
  kiosk: {
    description: 'Illustration of the kiosk on a tablet, taking applications with no network.',
    network: 'No network',
    heading: 'Your next job starts here.',
    action: 'Tap to begin',
    waiting: '42 applications kept safe',
  },
};

export const chrome = {
  skipLink: 'Skip to content',
  newTab: 'Opens in a new tab',
  needsScripts: 'This page needs JavaScript. Turn it on in your browser’s settings, then reload.',
};
