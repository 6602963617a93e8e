import { Group } from '@mantine/core';
import { IconStar, IconStarFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { rateApplication } from '../../../server/contract/desk/inbox.ts';
import { MAX_RATING } from '../../../server/contract/desk/inbox-filters.ts';
import { write } from '../write.ts';
import classes from './rating.module.css';

const SCALE = Array.from({ length: MAX_RATING }, (_, index) => index + 1);

export function Stars({ rating }: { rating: number }) {
  return (
    <Group
      component="span"
      gap={2}
      wrap="nowrap"
      c="var(--accent-text)"
      fz={13}
      fw={650}
      pos="relative"
      style={{ pointerEvents: 'none' }}
    >
      <IconStarFilled size={13} aria-hidden />
      {rating}
      <span className="visually-hidden"> of {MAX_RATING} stars</span>
    </Group>
  );
}

export function RatingPicker({ id, rating }: { id: number; rating: number | null }) {
  const rate = useMutation({
    mutationFn: (stars: number) =>
      write(rateApplication, { params: { id }, json: { rating: stars === rating ? null : stars } }),
    meta: { failureTitle: 'The rating was not saved' },
  });
  return (
    <fieldset className={classes.picker} aria-label="Rating">
      {SCALE.map((stars) => {
        const Star = stars <= (rating ?? 0) ? IconStarFilled : IconStar;
        return (
          <button
            key={stars}
            type="button"
            aria-label={`${stars} of ${MAX_RATING}`}
            aria-pressed={stars === rating}
            aria-keyshortcuts={String(stars)}
            data-is-lit={Star === IconStarFilled}
            onClick={() => rate.mutate(stars)}
          >
            <Star size={20} stroke={1.6} aria-hidden />
          </button>
        );
      })}
    </fieldset>
  );
}
