import { useMessages } from '../../language/messages.ts';
import { ClosingCall } from '../parts/closing-call.tsx';
import { About } from './about.tsx';
import { Hero } from './hero.tsx';
import { HowItWorks } from './how-it-works.tsx';
import { Testimonial } from './testimonial.tsx';

export default function HomePage() {
  const { home, shell } = useMessages();
  return (
    <>
      <Hero />
      <HowItWorks />
      <About />
      <Testimonial />
      <ClosingCall {...home.closing} contactLabel={shell.actions.learnMore} />
    </>
  );
}
