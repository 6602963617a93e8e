import { Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { CheckboxChip } from '../layout/chips.tsx';
import type { Picture } from './picture/picture.ts';
import { toImageData } from './reader/draw-picture.ts';
import classes from './scan.module.css';
import type { Doubtful, ScannedForm } from './use-scanned-form.ts';

function CutOut({ picture, label }: { picture: Picture; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => canvas.current?.getContext('2d')?.putImageData(toImageData(picture), 0, 0),
    [picture],
  );
  return (
    <canvas ref={canvas} width={picture.width} height={picture.height}>
      {label}
    </canvas>
  );
}

interface DoubtProps {
  name: Doubtful;
  scan: ScannedForm;
  /** Shown where there is no doubt. */
  children?: ReactNode;
}

/** Shows a detail that may be misread under its own print, for the applicant to confirm. */
export function Doubt({ name, scan, children }: DoubtProps) {
  const words = useMessages().scan.doubts[name];
  const doubt = scan.doubtOf(name);
  if (!doubt) return children;
  const { keep, cutOut, value, isOpen, isEdited, isConfirmed, isOverdue, confirm } = doubt;
  return (
    <section
      ref={keep}
      className={classes.doubt}
      data-settled={!isOpen}
      aria-label={words.question}
    >
      <p>{words.question}</p>
      <CutOut picture={cutOut} label={words.picture} />
      <strong>{value}</strong>
      {!isEdited && <CheckboxChip label={words.confirm} checked={isConfirmed} onChange={confirm} />}
      {isOverdue && (
        <Text role="alert" c="var(--mantine-color-error)" fw={600}>
          {words.overdue}
        </Text>
      )}
    </section>
  );
}
