import { home } from '../../content.ts';
import { Reveal } from '../parts/reveal.tsx';
import classes from './testimonial.module.css';

export function Testimonial() {
  const { label, quote, source } = home.testimonial;
  return (
    <Reveal className="container">
      <figure className={classes.testimonial}>
        <blockquote>{`“${quote}”`}</blockquote>
        <figcaption>
          {label && <strong>{label}</strong>} {source}
        </figcaption>
      </figure>
    </Reveal>
  );
}
