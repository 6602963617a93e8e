import { useMessages } from '../../language/messages.ts';
import { useIdentity } from '../../shell/use-identity.ts';
import { Reveal } from '../parts/reveal.tsx';
import classes from './testimonial.module.css';

export function Testimonial() {
  const example = useMessages().home.testimonial;
  const { testimonial } = useIdentity();
  if (testimonial === 'hidden') return null;
  const { quote, source } = testimonial === 'default' ? example : testimonial;
  return (
    <Reveal className="container">
      <figure className={classes.testimonial}>
        <blockquote>{quote}</blockquote>
        <figcaption>
          {testimonial === 'default' && <strong>{example.label}</strong>} {source}
        </figcaption>
      </figure>
    </Reveal>
  );
}
