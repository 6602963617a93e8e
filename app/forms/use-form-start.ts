import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { newKey } from '../../sw/new-key.ts';
import { loadCorrection, type Correction } from './correction.ts';
import { deleteDraft, readDraft, type FormDraft } from './draft-store.ts';
import type { Kind } from './kinds.ts';
import { recallInTab } from './tab-memory.ts';

interface Start {
  /** The form's React key: each start is a new form. */
  round: number;
  /** Names the form's draft, and is the key that a new entry is first offered. */
  id: string;
  /** The entry that the notice's "Correct" has sent to this page. */
  correcting?: Correction;
  restored?: FormDraft;
  /** False for the form that the page opened with. */
  wasAskedFor?: boolean;
}

/** What the form on the screen holds: the values that were changed, and its CV. */
export type Entered = Pick<FormDraft, 'values' | 'file'> & { isInUse: boolean; isSent: boolean };

export const draftPointerFor = (kind: Kind) => `draft-${kind.path}`;

/** What a site form starts from: nothing, this tab's draft, or an entry to correct. */
export function useFormStart(kind: Kind) {
  const location = useLocation();
  const navigate = useNavigate();
  const [start, setStart] = useState<Start>(() => ({ round: 0, id: newKey() }));
  const [hasLookedForDraft, setHasLookedForDraft] = useState(false);
  const [waitingCorrection, setWaitingCorrection] = useState<Correction>();
  const entered = useRef<() => Promise<Entered>>(undefined);

  function replaceWith(correcting?: Correction) {
    void deleteDraft(start.id);
    setWaitingCorrection(undefined);
    const id = correcting?.entry.key ?? newKey();
    setStart({ round: start.round + 1, id, correcting, wasAskedFor: true });
  }

  useEffect(() => {
    async function restore(id: string) {
      const draft = await readDraft(id);
      const corrects = draft?.corrects;
      const current = corrects && (await loadCorrection(corrects.key));
      const early = await entered.current?.();
      if (!draft) return;
      if (early?.isSent) return deleteDraft(id);
      // What was entered before the script came is newer than the draft.
      const values = { ...draft.values, ...early?.values };
      const restored = { ...draft, values, file: early?.file ?? draft.file };
      setStart({
        round: 1,
        id,
        restored,
        correcting: corrects && (current ?? { entry: corrects }),
      });
    }
    const id = recallInTab(draftPointerFor(kind));
    void Promise.allSettled([id && restore(id)]).then(() => setHasLookedForDraft(true));
  }, [kind]);

  const correct = useEffectEvent(async (key: string) => {
    // Otherwise Back or a reload would open the correction again, and hold its entry.
    void navigate({ search: location.search }, { replace: true });
    const correction = await loadCorrection(key).catch(() => undefined);
    if (correction?.entry.source !== 'site') return;
    if (!(await entered.current?.())?.isInUse) replaceWith(correction);
    else if (key !== start.correcting?.entry.key) setWaitingCorrection(correction);
  });

  const state: unknown = location.state;
  useEffect(() => {
    const key = state instanceof Object && 'correct' in state ? state.correct : undefined;
    // oxlint-disable-next-line react/set-state-in-effect -- It sets state only once the entry is read.
    if (hasLookedForDraft && typeof key === 'string') void correct(key);
  }, [state, hasLookedForDraft]);

  return {
    ...start,
    hasLookedForDraft,
    entered,
    startAgain: () => replaceWith(),
    /** Set while "Correct" waits for leave to replace a form that is in use. */
    answerCorrect:
      waitingCorrection &&
      ((mayReplace: boolean) =>
        mayReplace ? replaceWith(waitingCorrection) : setWaitingCorrection(undefined)),
  };
}

export type FormStart = ReturnType<typeof useFormStart>;
