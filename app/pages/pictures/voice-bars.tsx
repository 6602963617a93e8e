const LEVELS = [2, 4, 9, 5, 13, 19, 11, 6, 15, 22, 14, 8, 17, 10, 5, 12, 7, 3, 5, 2];
const PATH = LEVELS.map((level, index) => `M${index * 6 + 3} ${13 - level / 2}v${level}`).join('');

export function VoiceBars() {
  return (
    <svg viewBox="0 0 120 26" aria-hidden="true">
      <path d={PATH} stroke="currentColor" strokeWidth="3" strokeLinecap="round" />
    </svg>
  );
}
