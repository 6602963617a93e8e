import { expect, test } from 'vitest';
import ENGLISH from '../../server/contract/messages/en.ts';
import { messagesFor } from '../../server/contract/messages/messages-for.ts';
import { createOpening, TRANSLATED_DRIVER } from '../openings/samples.js';
import { APPLICANT } from '../support/api-client.js';
import { makePdf } from '../support/documents.js';
import { describeOnEachDatabase } from '../support/test-app.js';
import { ownLinkIn } from './mail-server.js';
import { apiPathOf, numbered, startScene } from './scene.js';

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const textsIn = (node) => (typeof node === 'string' ? node : Object.values(node).flatMap(textsIn));
const ALSO_GERMAN = ['am', 'an', 'in', 'link', 'name', 'person', 'religion'];

/** The words of a text that the English emails and call have too. Links and references aside. */
function englishIn(text) {
  const { email, call } = ENGLISH;
  const english = new Set(wordsIn(textsIn({ email, call }).join(' ')));
  const words = wordsIn(text.replace(/http\S+|\b[A-Z\d]{8}\b/g, ''));
  return words.filter((word) => english.has(word) && !ALSO_GERMAN.includes(word));
}

const spokenIn = ({ assistant }) =>
  `${assistant.firstMessage} ${assistant.model.messages[0].content}`;

describeOnEachDatabase("an application's language", ({ startApp }) => {
  test('a German application gets its receipt, its call and its invitation in German', async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp, {
      COMPANY_NAME: 'Beispielwerke',
      CALL_VOICE: 'Elliot',
    });
    const { consentText, consentTexts } = (await app.request('/api/config')).body.calling;
    expect(consentTexts.en).toBe(consentText);

    await scene.apply({ cv: await makePdf(), locale: 'de', callConsentText: consentTexts.de });
    await scene.finishCall();

    const mails = mail.to(APPLICANT.email);
    expect(mails.map(({ subject }) => subject)).toEqual([
      expect.stringContaining('Ihre Bewerbung ist eingegangen'),
      expect.stringContaining('Einladung zum Vorstellungsgespräch'),
    ]);
    for (const one of mails) {
      expect(one.html).toContain('<html lang="de">');
      expect(ownLinkIn(one)).toContain('/de/my-application/');
      expect(englishIn(`${one.subject} ${one.text}`)).toEqual([]);
    }
    expect(spokenIn(vapi.calls[0])).toContain('Wann könnten Sie anfangen?');
    expect(englishIn(`${consentTexts.de} ${spokenIn(vapi.calls[0])}`)).toEqual([]);
    expect(englishIn(consentText)).toContain('agree');
    expect(vapi.calls[0].assistant).toMatchObject({
      voice: { voiceId: 'Elliot', language: 'de' },
      transcriber: { language: 'de' },
    });

    for (const [index, locale] of ['es', 'fr'].entries()) {
      await scene.apply({ ...numbered(index), locale });
      expect(spokenIn(vapi.calls.at(-1))).toContain(messagesFor(locale).call.defaultBrief.start);
      expect(vapi.calls.at(-1).assistant.transcriber.language).toBe(locale);
    }
  });

  test("an opening's translation is said and shown, and its original is judged", async () => {
    const { app, vapi, mail, ...scene } = await startScene(startApp);
    const shift = { ...TRANSLATED_DRIVER.questions[1], askedIn: 'screening', mustBe: ['Late'] };
    const { openingId } = await createOpening(app, { ...TRANSLATED_DRIVER, questions: [shift] });

    const id = await scene.apply({ openingId, cv: null, locale: 'de' });

    expect(spokenIn(vapi.calls[0])).toMatch(/Früh; Spät.*Stelle: Paketzustellung\nOrt: Testville/s);
    const [{ schema }] = vapi.calls[0].assistant.artifactPlan.structuredOutputs;
    expect(Object.values(schema.properties)[0]).toMatchObject({
      enum: ['Early', 'Late', 'unclear'],
      description: expect.stringContaining('For "Spät" use "Late".'),
    });
    const page = await app.request(apiPathOf(ownLinkIn(mail.to(APPLICANT.email)[0])));
    expect(page.body.screening).toMatchObject({
      brief: { title: 'Paketzustellung' },
      questions: [{ text: 'Welche Schicht passt Ihnen?' }],
    });

    await scene.finishCall({ answers: ['Late'] });
    expect((await app.desk(`/applications/${id}`)).body).toMatchObject({
      outcome: 'book-interview',
      answers: [{ question: 'Welche Schicht passt Ihnen?', answer: 'Late' }],
    });
  });
});
