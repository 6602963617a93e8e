import { fold } from '../../../records/fold.ts';
import { wordsOf } from '../../../records/words.ts';

/** The commonest words of a CV in each language, without those that two of them share. */
const COMMON_WORDS = {
  eng: 'and the of for with to at on skills education work university languages',
  deu: 'und der die das von mit fur im bei zur zum lebenslauf berufserfahrung ausbildung kenntnisse sprachen deutsch englisch',
  spa: 'y el los las del con para por una experiencia formacion educacion idiomas habilidades universidad ingles',
  fra: 'et le les du pour avec dans au sur une competences formation langues universite anglais francais',
};

export type Language = keyof typeof COMMON_WORDS;

/** It stays the one that the text was read in, unless another has `lead` more of its common words. */
export function languageOf(text: string, readIn: Language, lead: number): Language {
  const words = wordsOf(fold(text));
  const score = (language: Language) => {
    const common = new Set(COMMON_WORDS[language].split(' '));
    return words.filter((word) => common.has(word)).length + (language === readIn ? lead - 0.5 : 0);
  };
  const languages = Object.keys(COMMON_WORDS) as Language[];
  return languages.reduce((best, language) => (score(language) > score(best) ? language : best));
}
