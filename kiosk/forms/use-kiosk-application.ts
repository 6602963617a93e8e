import { useState } from 'react';
import { useApplicationForm } from '../../app/forms/use-application-form.ts';
import { useErrorsInLanguage } from '../language/use-errors-in-language.ts';
import type { KioskTablet } from '../settings/settings.ts';
import type { KioskFormProps } from './form-screen.tsx';
import { useSteps } from './use-steps.ts';

interface Options extends Omit<KioskFormProps, 'onCancel'> {
  tablet: KioskTablet;
  cvToFollow: boolean;
}

/** The application form with what the tablet's event offers, in steps. */
export function useKioskApplication({ tablet, ...options }: Options) {
  // A check-in may bring a changed event while the form is open.
  const [event] = useState(tablet.settings.pairing?.event);
  const [chosenId, setChosenId] = useState<number>();
  const offer = event?.offer;
  const openings = (!options.correcting && offer?.openings) || [];
  const withId = (id?: number) => openings.find(({ openingId }) => openingId === id) ?? null;
  const state = useApplicationForm({
    ...options,
    source: 'kiosk',
    opening: withId(chosenId),
    offer,
  });
  useErrorsInLanguage(state.form);

  function choose(id: number) {
    setChosenId(id);
    // An opening takes the place of a role, and may need no CV.
    if (withId(id)) state.form.setFieldValue('role', '');
    state.form.clearFieldError('cv');
  }

  const roles = state.opening ? [] : [...new Set(event?.roles)];
  return { ...state, ...useSteps(state), openings, roles, choose };
}

export type KioskApplication = ReturnType<typeof useKioskApplication>;
