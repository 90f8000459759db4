import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { LoadingState } from '../kit/states';

type Fetched = { default: ComponentType } | { error: unknown };

export type LazyPage = ComponentType & { preload: () => Promise<unknown> };

/** Like React's `lazy`, which would hold a page back for 300 ms once its fallback had been shown. */
export function lazyPage(fetchPage: () => Promise<{ default: ComponentType }>): LazyPage {
  let known: Fetched | undefined;
  const preload = (): Promise<Fetched> =>
    fetchPage().then(
      (page) => (known = page),
      (error: unknown) => ({ error }),
    );

  function Page(): ReactElement {
    const [fetched, setFetched] = useState(known);
    useEffect(() => void preload().then(setFetched), []);
    if (!fetched) return <LoadingState />;
    if ('error' in fetched) throw fetched.error;
    return <fetched.default />;
  }
  return Object.assign(Page, { preload });
}
