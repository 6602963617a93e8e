export const joinWords = (words: string[]) => words.join(', ');

export const splitWords = (typed: string) =>
  typed.split(/[,，、]/).flatMap((word) => word.trim() || []);
