import classes from './figures.module.css';

type Figure = { prefix?: string; value: string; label: string };

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <ul className={classes.figures} data-count={figures.length}>
      {figures.map(({ prefix, value, label }, index) => (
        <li key={index}>
          <small>{prefix}</small> <strong>{value}</strong> <span>{label}</span>
        </li>
      ))}
    </ul>
  );
}
