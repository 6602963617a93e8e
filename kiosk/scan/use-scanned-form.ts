import { useEffect, useEffectEvent, useRef, useState, type SyntheticEvent } from 'react';
import type { PagePhoto } from '../../app/photos/page-photo.ts';
import type { PhotographedCv } from '../camera/camera-screen.tsx';
import { loadPdfMaker } from '../device/lazy-modules.ts';
import type { KioskApplication } from '../forms/use-kiosk-application.ts';
import type { Details } from './reading/read-details.ts';
import { useScan } from './use-scan.ts';

const READ_FIELDS = ['name', 'email', 'phone', 'linkedin'] as const;
export type Doubtful = 'email' | 'phone';

interface ScannedFormOptions {
  state: KioskApplication;
  /** The photographed CV, while the form is shown with it attached. */
  attached: PhotographedCv | undefined;
  onScanned: (cv: PhotographedCv) => void;
}

/** Puts what the reader finds into the application form, and holds it back while a doubt stands. */
export function useScannedForm({ state, attached, onScanned }: ScannedFormOptions) {
  const { form, formProps } = state;
  const [filled, setFilled] = useState<Details>({});
  const [confirmed, setConfirmed] = useState<string[]>([]);
  const [isOverdue, setOverdue] = useState(false);
  const confirmations = useRef<Partial<Record<Doubtful, HTMLElement | null>>>({});

  const scan = useScan((details) => {
    // Nothing may change unseen: past the first step, or under a submission that waits for a file.
    if (state.steps.index > 0 || state.cv.reading !== undefined) return;
    const next = { ...filled };
    for (const name of READ_FIELDS) {
      const [detail, value] = [details[name], form.getValues()[name]];
      const isTyped = value !== '' && value !== filled[name]?.text;
      // Letters that are about to be typed would land at the end of ours.
      const isInHand = document.activeElement?.getAttribute('name') === name;
      if (!detail || isTyped || isInHand || confirmed.includes(value)) continue;
      form.setFieldValue(name, detail.text);
      next[name] = detail;
    }
    setFilled(next);
  });

  const attach = useEffectEvent(onScanned);
  useEffect(() => {
    if (!attached?.pages.some((page) => scan.scanned.has(page))) return undefined;
    let isWanted = true;
    const pages = attached.pages.map((page): PagePhoto => scan.scanned.get(page) ?? page);
    // Should this fail, the photographs stay as they were taken.
    const making = loadPdfMaker().then(({ makePdf }) => makePdf(pages));
    void Promise.allSettled([making.then((pdf) => isWanted && attach({ pages, pdf }))]);
    return () => void (isWanted = false);
  }, [attached, scan.scanned]);

  function doubtOf(name: Doubtful) {
    const { text, cutOut } = filled[name] ?? {};
    if (!cutOut) return undefined;
    const value = form.getValues()[name];
    const isConfirmed = confirmed.includes(value);
    // Whoever has corrected it has compared it.
    const isOpen = value === text && !isConfirmed;
    return {
      cutOut,
      value,
      isEdited: value !== text,
      isConfirmed,
      isOverdue: isOpen && isOverdue,
      isOpen,
      keep: (element: HTMLElement | null) => void (confirmations.current[name] = element),
      confirm: (isRight: boolean) =>
        setConfirmed(isRight ? [...confirmed, value] : confirmed.filter((it) => it !== value)),
    };
  }

  function onSubmit(event: SyntheticEvent) {
    const open = (['email', 'phone'] as const).find((name) => doubtOf(name)?.isOpen);
    if (!open) return formProps.onSubmit(event);
    event.preventDefault();
    setOverdue(true);
    confirmations.current[open]?.querySelector('input')?.focus();
  }

  return { ...scan, doubtOf, state: { ...state, formProps: { ...formProps, onSubmit } } };
}

export type ScannedForm = ReturnType<typeof useScannedForm>;
