import type { Locale } from '../../../server/contract/locales.ts';
import type { Speaker } from '../demo-state.ts';

const synthesis = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;

// Chromium starts loading its voices when first asked, and answers that first time with none.
synthesis?.getVoices();

/** Resolves when the line has been spoken or cut off, and at once where nothing can speak it. */
export function speak(speaker: Speaker, text: string, locale: Locale): Promise<void> {
  const voices = usableVoices(locale);
  if (!synthesis || voices.length === 0) return Promise.resolve();

  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voices[speaker === 'recruiter' ? 0 : 1] ?? voices[0] ?? null;
  utterance.lang = utterance.voice?.lang ?? locale;
  // With a single voice installed, pitch is all that tells the two apart.
  utterance.pitch = speaker === 'recruiter' ? 1.05 : 0.85;
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = () => resolve();
    synthesis.speak(utterance);
  });
}

export function hush(): void {
  synthesis?.cancel();
}

/** Apple's list begins with joke voices, so the ordinary ones are asked for by name. */
const NATURAL_VOICES = /Samantha|Daniel|Karen|Moira|Anna|Markus|M[oó]nica|Jorge|Thomas|Am[eé]lie/;

/** Only voices on the device: the others are silent offline and send the text to their maker. */
function usableVoices(locale: Locale): SpeechSynthesisVoice[] {
  const rank = ({ name }: SpeechSynthesisVoice) => (NATURAL_VOICES.test(name) ? 0 : 1);
  return (synthesis?.getVoices() ?? [])
    .filter(
      ({ lang, localService }) => localService && lang.toLowerCase().split(/[-_]/)[0] === locale,
    )
    .toSorted((a, b) => rank(a) - rank(b));
}
