import type { MouseEvent } from 'react';
import { useServices } from './use-flow';

/** Makes any anchor go to a console address without a page load. A modified click is left alone. */
export function useLinkProps(href: string): { href: string; onClick: (event: MouseEvent) => void } {
  const { location } = useServices();
  return {
    href,
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      location.push(href);
    },
  };
}
