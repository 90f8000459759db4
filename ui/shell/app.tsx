import { lazy, Suspense, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { ErrorBoundary } from '../kit/error-boundary';
import { Logo } from '../kit/logo';
import { LoadingState } from '../kit/states';
import { Toasts } from '../kit/toasts';
import { Spacer, TextLink } from '../kit/layout';
import { SessionGate } from '../session/session-gate';
import { Console } from './console';
import { CrashPage } from './fallback-pages';
import { shellMessages } from './messages';
import { VISUALISER_PATH } from './pages';
import { Themed, ThemeMenu } from './theme';
import { Bar } from './top-bar';

const VisualiserPage = lazy(() => import('../visualiser/visualiser-page'));

export function App(): ReactElement {
  // The visualiser needs no sign-in, so it stands outside the session.
  const [isVisualiser, params] = useRoute<{ id?: string }>(`${VISUALISER_PATH}/:id?`);
  return (
    <Themed>
      <ErrorBoundary key={String(isVisualiser)} fallback={<CrashPage />}>
        <Suspense fallback={<LoadingState />}>
          {isVisualiser ? (
            <>
              <VisualiserPage machineId={params.id} header={<VisualiserBar />} />
              <Toasts />
            </>
          ) : (
            <SessionGate>{(controls) => <Console {...controls} />}</SessionGate>
          )}
        </Suspense>
      </ErrorBoundary>
    </Themed>
  );
}

function VisualiserBar(): ReactElement {
  return (
    <Bar $gap={16}>
      <Logo />
      <Spacer />
      <TextLink href="/">{shellMessages.openConsole}</TextLink>
      <ThemeMenu />
    </Bar>
  );
}
