import { actions, home } from '../../content.ts';
import { ClosingCall } from '../parts/closing-call.tsx';
import { About } from './about.tsx';
import { Hero } from './hero.tsx';
import { HowItWorks } from './how-it-works.tsx';
import { Testimonial } from './testimonial.tsx';

export default function HomePage() {
  return (
    <>
      <Hero />
      <HowItWorks />
      <About />
      <Testimonial />
      <ClosingCall {...home.closing} contactLabel={actions.learnMore} />
    </>
  );
}
