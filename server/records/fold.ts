/** TeX writes an accent as a character of its own, beside its letter. */
const LOOSE_ACCENTS = /[¨´`ˆ˜¸ˇ˘˚˙˝¯]/gu;

/** Accents and vowel points. The marks of kana and of Indic scripts make other letters, and stay. */
const OPTIONAL_MARKS =
  /[\u0300-\u036f\u0591-\u05bd\u05c1-\u05c7\u064b-\u065f\u0670\ufe00-\ufe0f]/gu;

/** Unicode would make letters of some of these, and Excel™ would be another word than Excel. */
const TRADE_MARKS = /[™℠®©]/gu;

/** A font draws a radical and its character alike, so a PDF may name either. NFKD knows the others. */
const RADICALS =
  '⺠民 ⻁虎 ⻄西 ⻅见 ⻆角 ⻉贝 ⻋车 ⻑長 ⻓长 ⻔门 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 戶戸 黑黒';

/** What Unicode does not decompose, yet people type either way. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ʻ: "'",
  ʼ: "'",
  '♯': '#',
  '\u200b': ' ',
  // Arabic: the stretching stroke, and letters whose form differs between keyboards.
  '\u0640': '',
  '\u0649': '\u064a',
  '\u06cc': '\u064a',
  '\u06a9': '\u0643',
  '\u0629': '\u0647',
  ...Object.fromEntries(RADICALS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)])),
};
const UNPLAIN_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'gu');

/** Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

function plainDigit(digit: string): string {
  const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
  return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
}

/** One spelling for text that a reader takes for the same: Müller, MULLER and Ｍｕｌｌｅｒ. */
export function fold(text: string): string {
  return text
    .replace(LOOSE_ACCENTS, '')
    .replace(TRADE_MARKS, ' ')
    .replaceAll('\u00ad\n', '-\n')
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(UNPLAIN_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\p{Cf}/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .normalize('NFC');
}
