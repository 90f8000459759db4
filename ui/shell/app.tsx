import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { matchRoute, Route, Switch, useLocation, useRoute, useRouter } from 'wouter';
import { INVITATION_PATH, RESET_PASSWORD_PATH } from '../../api/session/passwords';
import { SSO_REFUSED_PATH } from '../../api/session/single-sign-on';
import { ErrorBoundary } from '../kit/error-boundary';
import { Logo } from '../kit/logo';
import { LoadingState } from '../kit/states';
import { Toasts } from '../kit/toasts';
import { Spacer, TextLink } from '../kit/layout';
import { SessionGate } from '../session/session-gate';
import { Console } from './console';
import { CrashPage } from './fallback-pages';
import { shellMessages } from './messages';
import { patternOf } from './page-entry';
import { PAGES, VISUALISER_PATH } from './pages';
import { Themed, ThemeMenu } from './theme';
import { Bar } from './top-bar';

const VisualiserPage = lazy(() => import('../visualiser/visualiser-page'));
const SetPasswordPage = lazy(() => import('../session/set-password-page'));
const SsoRefusedPage = lazy(() => import('../session/sso-refused-page'));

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
            <Switch>
              <Route path={`${INVITATION_PATH}/:token`}>
                {({ token }) => <SetPasswordPage token={token} isInvitation />}
              </Route>
              <Route path={`${RESET_PASSWORD_PATH}/:token`}>
                {({ token }) => <SetPasswordPage token={token} />}
              </Route>
              <Route path={`${SSO_REFUSED_PATH}/:reason`}>
                {({ reason }) => <SsoRefusedPage reason={reason} />}
              </Route>
              <Route>
                <SignedInConsole />
              </Route>
            </Switch>
          )}
        </Suspense>
      </ErrorBoundary>
    </Themed>
  );
}

function SignedInConsole(): ReactElement {
  const { parser } = useRouter();
  const [path] = useLocation();
  // The page's code is fetched while the session is being checked.
  useEffect(() => {
    void PAGES.find((page) => matchRoute(parser, patternOf(page), path)[0])?.View.preload();
  }, [parser, path]);
  return <SessionGate>{(controls) => <Console {...controls} />}</SessionGate>;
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
