import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import type { RefObject } from 'react';
import { useBrowserValue } from '../shell/use-browser-value.ts';

/**
 * A prerendered form can be filled in and submitted before its script has come. This hands what
 * was typed to `adopt`, and then repeats a submit that the page's template held back.
 */
export function useEarlyInput(
  element: RefObject<HTMLFormElement | null>,
  adopt: (values: Record<string, string>) => void,
) {
  const isPrerendered = useBrowserValue(() => false, true);

  const adoptTyped = useEffectEvent(() => {
    if (!isPrerendered || !element.current) return;
    const typed = [...new FormData(element.current)].filter(
      (field): field is [string, string] => typeof field[1] === 'string',
    );
    adopt(Object.fromEntries(typed));
  });
  useLayoutEffect(() => adoptTyped(), []);

  useEffect(() => {
    const form = element.current;
    if (isPrerendered || !form?.hasAttribute('data-submitted')) return;
    form.removeAttribute('data-submitted');
    form.requestSubmit();
  }, [element, isPrerendered]);

  return { isPrerendered };
}
