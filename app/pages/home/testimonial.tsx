import { useMessages } from '../../language/messages.ts';
import { Reveal } from '../parts/reveal.tsx';
import classes from './testimonial.module.css';

export function Testimonial() {
  const { label, quote, source } = useMessages().home.testimonial;
  return (
    <Reveal className="container">
      <figure className={classes.testimonial}>
        <blockquote>{quote}</blockquote>
        <figcaption>
          <strong>{label}</strong> {source}
        </figcaption>
      </figure>
    </Reveal>
  );
}
