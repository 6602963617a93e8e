import { useEffect, useRef, type ComponentProps } from 'react';
import classes from './reveal.module.css';

const TRIGGER_OFFSET_PX = 100;

/** Fades in once, when scrolled to. */
export function Reveal({ className = '', ...rest }: ComponentProps<'div'>) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => (ref.current ? revealOnScroll(ref.current) : undefined), []);
  return <div ref={ref} className={`${classes.reveal} ${className}`} {...rest} />;
}

/** Nothing is hidden until the visitor scrolls, so a page that is captured whole is all there. */
function revealOnScroll(element: HTMLElement): () => void {
  const startedAt = scrollY;
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      element.dataset.reveal = 'shown';
      observer.disconnect();
    },
    // The top margin takes in whatever a jump has scrolled past.
    { rootMargin: `100000px 0px -${TRIGGER_OFFSET_PX}px` },
  );

  function hideIfUnseen() {
    if (element.getBoundingClientRect().top + scrollY < startedAt + innerHeight) return;
    element.dataset.reveal = 'waiting';
    observer.observe(element);
  }

  addEventListener('scroll', hideIfUnseen, { once: true });
  return () => {
    removeEventListener('scroll', hideIfUnseen);
    observer.disconnect();
  };
}
