import { useMediaQuery } from '@mantine/hooks';
import { defaultRangeExtractor } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import classes from './inbox.module.css';
import type { ListedRow } from './use-rows.ts';
import { usePaneScrolling, useWindowScrolling } from './use-scrolling.ts';

/** From here the list has a pane of its own, as in inbox.module.css. */
const WIDE = '(min-width: 62rem)';
const OVERSCAN = 10;
const USUAL_HEIGHT = 56;

interface Props {
  rows: ListedRow[];
  /** When this changes, the list starts at its top. */
  listKey: string;
  /** For screen readers, which find only some of the rows. Unknown is -1. */
  total: number;
  visitedId: number | undefined;
  /** On a narrow screen an open record hides the list. */
  isBesideRecord: boolean;
  footer: ReactNode;
  onShow: (inView: ListedRow[], furthest: number) => void;
  children: (row: ListedRow, placing: ComponentProps<'li'>) => ReactNode;
}

/** Puts in the page only the rows near the screen, and those that the keyboard may go to. */
export function RowList(props: Props) {
  const isWide = useMediaQuery(WIDE, false, { getInitialValueInEffect: false });
  const useScrolling = isWide ? usePaneScrolling : useWindowScrolling;
  return <Rows key={String(isWide)} {...props} useScrolling={useScrolling} />;
}

function Rows(props: Props & { useScrolling: typeof usePaneScrolling }) {
  const { rows, listKey, total, visitedId, footer, onShow, useScrolling, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [focusedId, setFocusedId] = useState<number>();
  const [isAtTop, setAtTop] = useState(true);
  const indexOf = (id: number | undefined) => rows.findIndex((row) => row.id === id);
  const [visited, focused] = [indexOf(visitedId), indexOf(focusedId)];
  // Tab leads from the focused row to its neighbours, however far the list has been scrolled.
  const pinned = [visited, ...(focused < 0 ? [] : [focused - 1, focused, focused + 1])];

  const list = useScrolling(scroller, props.isBesideRecord, {
    count: rows.length,
    getItemKey: useMemo(() => (index) => rows[index]?.id ?? index, [rows]),
    estimateSize: () => USUAL_HEIGHT,
    overscan: OVERSCAN,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...pinned])]
        .filter((index) => rows[index])
        .sort((one, other) => one - other),
    // Rows that arrive above move nothing that is being read, but at the top they come into view.
    anchorTo: isAtTop ? 'start' : 'end',
  });
  const items = list.getVirtualItems();
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};
  if (isAtTop !== (startIndex === 0)) setAtTop(startIndex === 0);

  const shownKey = useRef(listKey);
  useLayoutEffect(() => {
    if (shownKey.current !== listKey && startIndex > 0) list.scrollToOffset(0);
    shownKey.current = listKey;
  });
  useEffect(() => {
    const last = endIndex + OVERSCAN;
    onShow(rows.slice(Math.max(startIndex - OVERSCAN, 0), last + 1), Math.max(last, visited));
  });

  return (
    <div ref={scroller} className={classes.scroller}>
      <ul style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index];
          const placing = {
            ref: list.measureElement,
            'data-index': index,
            'aria-posinset': index + 1,
            'aria-setsize': total,
            style: { top: start - list.options.scrollMargin },
            onFocus: () => setFocusedId(row?.id),
          };
          return row && children(row, placing);
        })}
      </ul>
      {footer && <p>{footer}</p>}
    </div>
  );
}
