import { useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { LAB_PATHS } from '../../machines/lab/pages';
import { AccessContext } from '../kit/access';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { labMessages as words } from './messages';

const TABS = {
  [LAB_PATHS.scenarios]: words.tabs.scenarios,
  [LAB_PATHS.faults]: words.tabs.faults,
  [LAB_PATHS.controls]: words.tabs.controls,
  [LAB_PATHS.snapshots]: words.tabs.snapshots,
  [LAB_PATHS.requests]: words.tabs.requests,
};

interface LabFrameProps {
  actions?: ReactNode;
  children: ReactNode;
}

export function LabFrame({ actions, children }: LabFrameProps): ReactElement {
  const access = useContext(AccessContext);
  // The lab is where read-only mode is turned off, so its controls stay alive in it.
  const writable = useMemo(() => ({ ...access, isReadOnly: false }), [access]);
  return (
    <AccessContext value={writable}>
      <Page title={words.title} subtitle={words.subtitle} actions={actions}>
        <PageTabs label={words.title} titles={TABS} />
        {children}
      </Page>
    </AccessContext>
  );
}
