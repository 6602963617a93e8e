import { useEffect, useRef } from 'react';
import type { Demo } from './session.ts';
import classes from './waveform.module.css';

/** Percentages: the outline of a short spoken phrase. */
const BAR_HEIGHTS = [8, 14, 26, 18, 42, 64, 38, 78, 100, 70, 46, 86, 58, 32, 50, 24, 34, 15, 8];

interface WaveformProps {
  look: 'still' | 'low' | 'dimmed' | 'ringing' | 'meter';
  /** Where a meter gets its level from. */
  level?: Demo['level'];
}

export function Waveform({ look, level }: WaveformProps) {
  const bars = useRef<HTMLDivElement>(null);

  useEffect(
    () =>
      level?.subscribe(() => bars.current?.style.setProperty('--level', level.get().toFixed(2))),
    [level],
  );

  return (
    <div ref={bars} className={classes.waveform} data-look={look} aria-hidden>
      {BAR_HEIGHTS.map((height, index) => (
        <i key={index} style={{ height: `${height}%`, animationDelay: `${index * -170}ms` }} />
      ))}
    </div>
  );
}
