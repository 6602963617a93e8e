/* oxlint-disable react/incompatible-library -- the build does not use the React Compiler */
import {
  useVirtualizer,
  useWindowVirtualizer,
  type Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

type Options = Pick<
  VirtualizerOptions<Element, Element>,
  'count' | 'getItemKey' | 'estimateSize' | 'overscan' | 'rangeExtractor' | 'anchorTo'
>;
type List = Virtualizer<HTMLDivElement, Element> | Virtualizer<Window, Element>;
type UseScrolling = (
  scroller: RefObject<HTMLDivElement | null>,
  isBesideRecord: boolean,
  options: Options,
) => List;

const wholeScreen = () => ({ width: innerWidth, height: innerHeight });

export const usePaneScrolling: UseScrolling = (scroller, _, options) =>
  useVirtualizer({
    ...options,
    initialRect: wholeScreen(),
    getScrollElement: () => scroller.current,
  });

/** On a phone the page itself scrolls. While a record hides the list, the list keeps its place. */
export const useWindowScrolling: UseScrolling = (scroller, isHidden, options) => {
  const [scrollMargin, setScrollMargin] = useState(0);
  const placeLeft = useRef<number>(undefined);
  // This comes before the virtualizer's own effect, which takes up the page's position.
  useLayoutEffect(() => {
    if (isHidden || placeLeft.current === undefined) return;
    scrollTo(0, placeLeft.current);
  }, [isHidden]);

  const list = useWindowVirtualizer({
    ...options,
    scrollMargin,
    initialRect: wholeScreen(),
    getScrollElement: () => (isHidden ? null : window),
    useCachedMeasurements: isHidden,
    ...(isHidden && { anchorTo: 'start' }),
  });

  // oxlint-disable-next-line react-hooks/exhaustive-deps -- what stands above the list changes its height
  useLayoutEffect(() => {
    placeLeft.current = isHidden ? (placeLeft.current ?? list.scrollOffset ?? 0) : undefined;
    const top = scroller.current?.getBoundingClientRect().top;
    if (!isHidden && top !== undefined) setScrollMargin(Math.round(top + scrollY));
  });
  return list;
};
