import { useContext, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ALL_DEVICES_PATH, CONTAINERS_PATH } from '../../machines/inventory/links';
import { isSection, typesListedIn, type Section } from '../../machines/inventory/sections';
import { AccessContext } from '../kit/access';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { SensorTraffic } from '../sensors/sensor-traffic';
import { inventoryMessages as words } from './messages';

/** The section that the address names, if any, and the flags that decide what it lists. */
export function useSection(): { section: Section | undefined; flags: readonly string[] } {
  const [path] = useLocation();
  const name = path.split('/')[2];
  return {
    section: isSection(name) ? name : undefined,
    flags: useContext(AccessContext).rights.flags,
  };
}

/** The frame that a section's lists share. */
export function SectionPage({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const { section, flags } = useSection();
  const [, ...merged] = section ? typesListedIn(section, flags) : [];
  return (
    <Page
      title={section ? words.sections[section] : words.allDevices}
      subtitle={merged.length > 0 ? words.merged(merged) : undefined}
      actions={
        <>
          <SensorTraffic />
          {actions}
        </>
      }
    >
      <PageTabs label={words.tabs.label} titles={tabsOf(section)} />
      {children}
    </Page>
  );
}

function tabsOf(section: Section | undefined): Record<string, string> {
  const { devices, containers, notEnabled, updates } = words.tabs;
  if (!section) return { [ALL_DEVICES_PATH]: devices, [CONTAINERS_PATH]: containers };
  const path = `/inventory/${section}`;
  return {
    [path]: devices,
    ...(section !== 'endpoints' && { [`${path}/not-enabled`]: notEnabled }),
    [`${path}/sensor-update-status`]: updates,
  };
}
