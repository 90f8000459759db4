import { lazy, Suspense, type ReactElement } from 'react';
import type { AlertGroup } from '../../api/alerts/groups';
import type { SearchFilters } from '../../api/kit/search';
import { groupDevicesMachine, MAX_GROUP_DEVICES } from '../../machines/alerts/threat.machine';
import { Muted } from '../kit/layout';
import { useResource } from '../kit/use-resource';
import { panelMessages } from './panel-messages';

const DeviceActions = lazy(() => import('../inventory/device-actions'));
const HashActions = lazy(() => import('../sensors/hash-actions'));

const { device: words } = panelMessages;

/** Device and file actions on all the devices of a group's alerts. */
export function GroupActions({
  filters,
  group,
}: {
  filters: SearchFilters;
  group: AlertGroup;
}): ReactElement {
  const { data, failure } = useResource(groupDevicesMachine, filters);
  const deviceIds = data?.results[0]?.values.map(({ id }) => Number(id)) ?? [];
  const hash = group.most_recent_alert.process_sha256;
  return (
    <Suspense>
      {failure && <Muted role="alert">{words.notFound}</Muted>}
      <DeviceActions deviceIds={deviceIds} size="small" />
      {hash && deviceIds.length > 0 && (
        <HashActions sha256={hash} deviceIds={deviceIds} size="small" />
      )}
      {group.device_count > MAX_GROUP_DEVICES && (
        <Muted>{words.firstOnly(MAX_GROUP_DEVICES)}</Muted>
      )}
    </Suspense>
  );
}
