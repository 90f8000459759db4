import type { Location } from '../../machines/kit/services';

/** The browser's side of `Location.hold`. A change within the same page is never held. */
export function createHold(read: () => string): Pick<Location, 'hold' | 'isHeld'> {
  const holds = new Set<AbortController>();
  const hold: Location['hold'] = (onAttempt) => {
    const { pathname: page } = location;
    const controller = new AbortController();
    // Capturing, so that these run before the router's own listeners.
    const options = { capture: true, signal: controller.signal };
    let address = read();
    const remember = (): void => void (address = read());

    function holdLink(event: MouseEvent): void {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
      if (link?.origin !== location.origin || link.pathname === page || opensElsewhere) return;
      event.preventDefault();
      event.stopPropagation();
      onAttempt(link.pathname + link.search);
    }

    // The browser has already moved, so the page's address is put back.
    function holdHistory(event: PopStateEvent): void {
      if (location.pathname === page) return remember();
      const wanted = read();
      event.stopImmediatePropagation();
      history.pushState(null, '', address);
      onAttempt(wanted);
    }

    addEventListener('click', holdLink, options);
    addEventListener('popstate', holdHistory, options);
    addEventListener('pushState', remember, options);
    addEventListener('replaceState', remember, options);
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    holds.add(controller);
    return () => {
      holds.delete(controller);
      controller.abort();
    };
  };
  return { hold, isHeld: () => holds.size > 0 };
}
