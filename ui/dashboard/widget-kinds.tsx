import type { ComponentType } from 'react';
import { searchAlerts } from '../../api/alerts/alerts';
import { deviceAccess } from '../../api/inventory/devices';
import { investigateAccess } from '../../api/investigate/processes';
import { findMissingRight, type Requirement, type Rights } from '../../api/kit/access';
import { readsVulnerabilities } from '../../api/vulnerabilities/access';
import type { WidgetId } from '../../machines/dashboard/layout-rules';
import {
  AlertsWidget,
  IndicatorsWidget,
  PreventedWidget,
  ReputationsWidget,
  TopListWidget,
} from './alert-widgets';
import {
  ComputeWidget,
  DeviceStatusWidget,
  ThreatsWidget,
  VulnerabilitiesWidget,
} from './fleet-widgets';
import { SetupWidget } from './setup-widget';
import type { WidgetProps } from './widget';

interface WidgetKind {
  requires: Requirement;
  View: ComponentType<WidgetProps>;
  /** The filter bar does not apply to it, so a change there does not reload it. */
  isUnfiltered?: true;
}

const seesAlerts = searchAlerts.access;
const defends = { ...seesAlerts, entitlement: 'endpoint-defense' } as const;

function topList(field: string, requires: Requirement = seesAlerts): WidgetKind {
  return { requires, View: (props) => <TopListWidget {...props} field={field} /> };
}

export const WIDGET_KINDS: Record<WidgetId, WidgetKind> = {
  alerts: { requires: seesAlerts, View: AlertsWidget },
  prevented: { requires: defends, View: PreventedWidget },
  topDevices: topList('device_name'),
  topReports: topList('report_name', { ...seesAlerts, entitlement: 'threat-hunter' }),
  topUsers: topList('process_username'),
  topTechniques: topList('attack_technique_name'),
  indicators: { requires: defends, View: IndicatorsWidget },
  reputations: { requires: investigateAccess, View: ReputationsWidget },
  deviceStatus: { requires: deviceAccess, View: DeviceStatusWidget },
  compute: { requires: deviceAccess, View: ComputeWidget, isUnfiltered: true },
  vulnerabilities: {
    requires: readsVulnerabilities,
    View: VulnerabilitiesWidget,
    isUnfiltered: true,
  },
  threats: { requires: readsVulnerabilities, View: ThreatsWidget, isUnfiltered: true },
  setup: { requires: {}, View: SetupWidget, isUnfiltered: true },
};

export function offeredWidgets(rights: Rights): WidgetId[] {
  return (Object.keys(WIDGET_KINDS) as WidgetId[]).filter(
    (id) => !findMissingRight(WIDGET_KINDS[id].requires, rights),
  );
}
