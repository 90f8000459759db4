import type { ReactElement, ReactNode } from 'react';
import { setGlobalFlags } from '../../api/support/configuration';
import { addOrganisation, getOrganisationIdentity } from '../../api/support/organisations';
import { REQUESTS_PATH } from '../../machines/entitlements/lists.machine';
import { ORGANISATIONS_PATH, PROVIDERS_PATH } from '../../machines/support/pages';
import { useCan } from '../kit/access';
import { DialogButton } from '../kit/dialog-button';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { ViewButton } from '../kit/view-button';
import { AddDialog } from './add-dialog';
import { FlagsDialog } from './flags';
import { supportMessages as words } from './messages';
import { EnterDialog } from './organisation-dialogs';

const TABS = {
  [ORGANISATIONS_PATH]: words.tabs.customers,
  [PROVIDERS_PATH]: words.tabs.providers,
  [REQUESTS_PATH]: words.tabs.requests,
};

/** A provider sees only its customers, and so no tabs. */
export function SupportFrame({ children }: { children: ReactNode }): ReactElement {
  const isSupport = useCan(getOrganisationIdentity.access);
  const actions = (
    <>
      <ViewButton dialog={(close) => <EnterDialog close={close} />}>{words.enter.byKey}</ViewButton>
      <DialogButton
        requires={setGlobalFlags.access}
        dialog={(close) => <FlagsDialog close={close} />}
      >
        {words.flags.global}
      </DialogButton>
      <DialogButton
        requires={addOrganisation.access}
        appearance="primary"
        dialog={(close) => <AddDialog close={close} />}
      >
        {words.add.button}
      </DialogButton>
    </>
  );
  return (
    <Page title={words.title} actions={actions}>
      {isSupport && <PageTabs label={words.title} titles={TABS} />}
      {children}
    </Page>
  );
}
