import type { Problem } from './demo-state.ts';

export const PROBLEM_LINES: Record<Problem, string> = {
  offline: "You're offline, and a live call needs a connection. The sample works without one.",
  'not-set-up': "The live demo isn't set up on this site yet, but you can play the sample.",
  unsupported: "This browser can't make voice calls. Try a recent Chrome, Safari or Firefox.",
  insecure: 'Browsers only allow the microphone on a secure (https) page.',
  'not-loaded': "The demo didn't load. Reload the page and try again.",
  'microphone-denied': 'The microphone is blocked. Allow it for this site, then try again.',
  'microphone-missing': 'No microphone was found. Connect one, then try again.',
  'microphone-in-use': "The microphone wouldn't open. Another app may be using it.",
  'sound-blocked': "The browser blocked the call's sound. Allow it for this site, then try again.",
  busy: 'All demo lines are busy. Try again later, or play the sample.',
  'no-answer': "The recruiter didn't answer in time. Please try again.",
  unavailable: "The voice service isn't available right now. Please try again later.",
  dropped: 'The call dropped. Check your connection and try again.',
};
