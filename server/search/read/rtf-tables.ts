/** Groups that hold no text of the document. So do most that begin with `\*`. */
export const HIDDEN_GROUPS = new Set(
  'fonttbl colortbl stylesheet info pict object fldinst listtext pntext sp shprslt'.split(' '),
);

/** Begins with `\*`, yet holds a text box. */
export const SHAPE_GROUP = 'shpinst';

export const CHARACTERS = new Map([
  ...'par line row sect page shptxt footnote \n \r'.split(' ').map((word) => [word, '\n'] as const),
  ...'tab cell nestcell bullet emspace enspace ~'.split(' ').map((word) => [word, ' '] as const),
  ...Object.entries({ emdash: '—', endash: '–', _: '-', lquote: '‘', rquote: '’' }),
  ...Object.entries({ ldblquote: '“', rdblquote: '”' }),
]);

/** A font's `\fcharset` to its code page. Any other uses the document's. */
export const FONT_CODE_PAGES: Record<number, number> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

const CHARSETS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

export const charsetOfCodePage = (codePage: number) => CHARSETS[codePage] ?? `windows-${codePage}`;
