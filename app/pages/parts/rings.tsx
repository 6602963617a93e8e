import classes from './rings.module.css';

const RADII = [150, 215, 285, 360, 440];

/** The brand's motif, a bell's sound spreading out. It is centred behind its positioned parent. */
export function Rings() {
  return (
    <svg className={classes.rings} viewBox="-450 -450 900 900" aria-hidden="true">
      {RADII.map((radius, index) => (
        <circle key={radius} r={radius} opacity={1 - index / RADII.length} />
      ))}
    </svg>
  );
}
