import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useShortcuts } from '../keyboard/use-shortcuts.ts';
import { neighbourOf } from './rows.ts';
import type { Selection } from './use-selection.ts';

interface List {
  ids: number[];
  /** When this changes, the cursor goes back to the top of the list. */
  filterKey: string;
  openId: number | undefined;
  selection: Selection;
  /** With no id, closes what is open. */
  open: (id?: number) => void;
}

const focusRow = (id: number) =>
  document.querySelector<HTMLElement>(`[data-row="${id}"] a`)?.focus();

function focusedRow(): number | undefined {
  const row = document.activeElement?.closest<HTMLElement>('[data-row]');
  return row ? Number(row.dataset.row) : undefined;
}

/**
 * The cursor is the real focus, so Enter, Tab and a screen reader all agree with it. Gives the row
 * that it last visited, which must stay in the page to be focused again.
 */
export function useListKeys({ ids, filterKey, openId, selection, open }: List) {
  const [visitedId, setVisitedId] = useState(openId);
  const lastVisited = useRef<number>(undefined);
  useEffect(() => {
    lastVisited.current = undefined;
  }, [filterKey]);
  useEffect(() => {
    if (openId !== undefined) setVisitedId((lastVisited.current = openId));
    else if (lastVisited.current) focusRow(lastVisited.current);
  }, [openId]);
  const earlierIds = useRef(ids);
  useEffect(() => {
    const current = lastVisited.current;
    if (current === undefined || ids.includes(current)) earlierIds.current = ids;
  });

  function move(step: 1 | -1) {
    const next = neighbourOf(ids, focusedRow() ?? lastVisited.current, step, earlierIds.current);
    if (next === undefined) return;
    lastVisited.current = next;
    flushSync(() => setVisitedId(next));
    focusRow(next);
    if (openId !== undefined) open(next);
  }

  function select() {
    const id = focusedRow() ?? openId ?? lastVisited.current;
    if (id !== undefined) selection.toggle(id);
  }

  function escape() {
    if (selection.ids.length > 0) selection.clear();
    else if (openId !== undefined) open();
  }

  useShortcuts((key) => ({ j: () => move(1), k: () => move(-1), x: select, Escape: escape })[key]);
  return visitedId;
}
