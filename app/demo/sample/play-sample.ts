import { messages } from '../../language/messages.ts';
import { whenOver, type Session, type SessionControls } from '../session.ts';
import { hush, speak } from './narrator.ts';

const PAUSE_MS = 700;
const READING_MS_PER_WORD = 280;
const SPEAKING_LEVEL = 0.8;

export function playSample(session: Session): SessionControls {
  const { conversation, locale } = messages();
  let muted = false;

  async function play() {
    for (const [index, text] of conversation.sampleLines.entries()) {
      const speaker = index % 2 ? 'applicant' : 'recruiter';
      if (session.signal.aborted) return;
      session.send({ type: 'speech', recruiterSpeaking: speaker === 'recruiter' });
      session.send({ type: 'caption', caption: { speaker, text, partial: false } });
      session.showLevel(SPEAKING_LEVEL);

      const readingMs = text.split(' ').length * READING_MS_PER_WORD;
      // Some speech engines never report the end of a line.
      const spoken = muted || Promise.race([speak(speaker, text, locale), wait(readingMs * 3)]);
      await Promise.all([spoken, wait(readingMs)]);
      session.showLevel(0);
      await wait(PAUSE_MS);
    }
    session.send({ type: 'ended' });
  }

  whenOver(session, hush);
  play().catch(reportError);

  return {
    setMuted(value) {
      muted = value;
      if (muted) hush();
    },
  };
}

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
