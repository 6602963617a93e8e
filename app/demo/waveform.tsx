import { useEffect, useRef } from 'react';
import type { Demo } from './create-demo.ts';
import classes from './waveform.module.css';

/** Percentages: the outline of a short spoken phrase. */
const BAR_HEIGHTS = [8, 14, 26, 18, 42, 64, 38, 78, 100, 70, 46, 86, 58, 32, 50, 24, 34, 15, 8];

interface WaveformProps {
  look: 'still' | 'low' | 'dimmed' | 'ringing' | 'meter';
  /** Where a meter gets its level from. */
  onLevel?: Demo['onLevel'];
}

export function Waveform({ look, onLevel }: WaveformProps) {
  const bars = useRef<HTMLDivElement>(null);

  useEffect(
    () => onLevel?.((level) => bars.current?.style.setProperty('--level', level.toFixed(2))),
    [onLevel],
  );

  return (
    <div ref={bars} className={classes.waveform} data-look={look} aria-hidden>
      {BAR_HEIGHTS.map((height, index) => (
        <i key={index} style={{ height: `${height}%`, animationDelay: `${index * -170}ms` }} />
      ))}
    </div>
  );
}
