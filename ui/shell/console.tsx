import { tokens } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import {
  lazy,
  Suspense,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from 'react';
import { styled } from 'styled-components';
import { Route, Switch, useLocation } from 'wouter';
import { findMissingRight, type Rights } from '../../api/kit/access';
import { readOnlyMachine } from '../../machines/session/read-only.machine';
import { AccessContext } from '../kit/access';
import { ErrorBoundary } from '../kit/error-boundary';
import { chooseFormats } from '../kit/format';
import { LoadingState } from '../kit/states';
import { ServicesContext, useFlow, useServices } from '../kit/use-flow';
import { MasqueradeBanner } from '../session/masquerade-banner';
import type { SessionControls } from '../session/session-gate';
import { SessionContext } from '../session/use-session';
import { useErrorLog } from '../session/use-error-log';
import { inSession } from './browser-services';
import { CrashPage, NoPermissionPage, NotFoundPage } from './fallback-pages';
import { shellMessages } from './messages';
import { Navigation } from './navigation';
import { patternOf, type PageEntry } from './page-entry';
import { PAGES } from './pages';
import { TopBar } from './top-bar';

const ReadOnlyDialog = lazy(() => import('../session/read-only-dialog'));
const EmulationBanner = lazy(() => import('../session/emulation-banner'));
const MachinesDrawer = lazy(() => import('../visualiser/machines-drawer'));

const Frame = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / 188px minmax(0, 1fr) auto;
  height: 100%;

  main {
    outline: none;
  }
`;

const Top = styled.div`
  grid-column: 2 / -1;
`;

const SkipLink = styled.a`
  position: absolute;
  z-index: 10;
  padding: 12px;
  background: ${tokens.colorNeutralBackground1};
  color: ${tokens.colorBrandForegroundLink};

  &:not(:focus) {
    transform: translateY(-100%);
  }
`;

export function Console(controls: SessionControls): ReactElement {
  const { session } = controls.workspace;
  const { currentOrgKey, locale, timeZone } = session;
  const outside = useServices();
  const services = useMemo(
    () => inSession(outside, currentOrgKey, timeZone),
    [outside, currentOrgKey, timeZone],
  );
  chooseFormats(locale ?? undefined, timeZone ?? undefined);
  return (
    <ServicesContext value={services}>
      <SessionContext value={session}>
        <Screen {...controls} />
      </SessionContext>
    </ServicesContext>
  );
}

function Screen({ workspace, signOut, switchTo }: SessionControls): ReactElement {
  const { rights, session } = workspace;
  const { loginName, emulatedRole, locale, timeZone } = session;
  const logError = useErrorLog();

  const readOnly = useFlow(readOnlyMachine, {});
  const isReadOnly = useSelector(readOnly, (state) => state.matches({ mode: 'readOnly' }));
  const isAnnouncing = useSelector(readOnly, (state) =>
    state.matches({ mode: { readOnly: 'announcing' } }),
  );
  const access = useMemo(
    () => ({ loginName, rights, isReadOnly }),
    [loginName, rights, isReadOnly],
  );
  const [showsMachines, setShowsMachines] = useState(false);
  const main = useFocusOnArrival();

  return (
    <AccessContext value={access}>
      <SkipLink href="#page">{shellMessages.skip}</SkipLink>
      <Frame>
        <Navigation />
        <Top>
          <MasqueradeBanner session={session} switchTo={switchTo} />
          <Suspense>{emulatedRole && <EmulationBanner name={emulatedRole.name} />}</Suspense>
          <TopBar
            workspace={workspace}
            showsMachines={showsMachines}
            toggleMachines={() => setShowsMachines(!showsMachines)}
            signOut={signOut}
            switchTo={switchTo}
          />
        </Top>
        <main ref={main} id="page" tabIndex={-1}>
          <Switch key={`${locale} ${timeZone}`}>
            {PAGES.map((page) => (
              <Route key={page.path} path={patternOf(page)}>
                {(params) => (
                  // Other parameters are another page, whose machines start afresh.
                  <GuardedPage
                    key={page.path + JSON.stringify(params)}
                    page={page}
                    rights={rights}
                    logError={logError}
                  />
                )}
              </Route>
            ))}
            <Route component={NotFoundPage} />
          </Switch>
        </main>
        <Suspense>
          {showsMachines && <MachinesDrawer close={() => setShowsMachines(false)} />}
        </Suspense>
      </Frame>
      <Suspense>
        {isAnnouncing && (
          <ReadOnlyDialog confirm={() => readOnly.send({ type: 'announcement.confirmed' })} />
        )}
      </Suspense>
    </AccessContext>
  );
}

function GuardedPage({
  page: { requires, View },
  rights,
  logError,
}: {
  page: PageEntry;
  rights: Rights;
  logError: (error: unknown) => void;
}): ReactElement {
  const missing = findMissingRight(requires, rights);
  if (missing) return <NoPermissionPage missing={missing} />;
  return (
    <ErrorBoundary fallback={<CrashPage />} onError={logError}>
      <Suspense fallback={<LoadingState />}>
        <View />
      </Suspense>
    </ErrorBoundary>
  );
}

/** A link inside a page goes with that page, and the focus would be left nowhere. */
function useFocusOnArrival(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const [path] = useLocation();
  const previous = useRef(path);
  useEffect(() => {
    if (previous.current !== path && document.activeElement === document.body)
      main.current?.focus();
    previous.current = path;
  }, [path]);
  return main;
}
