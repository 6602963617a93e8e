import { useEffect, useEffectEvent, useLayoutEffect, useSyncExternalStore } from 'react';
import type { RefObject } from 'react';

/** On the window, because React stops events at its root while a page waits to be hydrated. */
const REMEMBER_SUBMIT = `addEventListener("submit",e=>{"prerendered"in e.target.dataset&&(e.preventDefault(),e.target.dataset.submitted="")},true)`;

const neverChanges = () => () => {};

/**
 * A prerendered form can be filled in and submitted before its script has come. This hands what
 * was typed to `adopt`, and then repeats a submit that came too early.
 */
export function useEarlyInput(
  element: RefObject<HTMLFormElement | null>,
  adopt: (values: Record<string, string>) => void,
) {
  const isPrerendered = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );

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

  return {
    isPrerendered,
    script: isPrerendered && <script dangerouslySetInnerHTML={{ __html: REMEMBER_SUBMIT }} />,
  };
}
