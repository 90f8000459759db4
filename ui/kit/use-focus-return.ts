import { useEffect, useState } from 'react';

/** When the view goes, focus returns to whatever had it before, unless the user has moved it on. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    },
    [opener],
  );
}
