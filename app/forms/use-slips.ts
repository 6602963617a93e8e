import { useRef } from 'react';
import { FIELD_NAMES } from '../../server/contract/application-fields.ts';
import type { FieldErrors } from '../../server/contract/errors.ts';
import { slipIn } from '../../server/contract/slips.ts';
import { useMessages } from '../language/messages.ts';

/** Finds what is valid but looks mistyped. Each slip is pointed out once; after that it may go. */
export function useSlips() {
  const { errors } = useMessages();
  const pointedOut = useRef<Record<string, string>>({});
  return (values: Record<string, unknown>): FieldErrors | undefined => {
    const slips: FieldErrors = {};
    for (const name of FIELD_NAMES) {
      const typed = values[name];
      if (typeof typed !== 'string' || pointedOut.current[name] === typed) continue;
      const slip = slipIn(name, typed);
      if (!slip) continue;
      slips[name] = errors.slips[slip];
      pointedOut.current[name] = typed;
    }
    return Object.keys(slips).length > 0 ? slips : undefined;
  };
}
