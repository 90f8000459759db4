import type { ComponentType, ReactElement } from 'react';
import type { AlertType } from '../../api/alerts/alerts';
import { ProviderSection } from '../mdr/customer-section';
import {
  ConnectionSection,
  DetectionSection,
  DeviceSection,
  ProcessSection,
  UsbSection,
  WorkloadSection,
} from './sections/common';
import { FeedbackSection } from './sections/feedback';
import type { SectionProps } from './sections/section';
import { BehaviourSection, CorePreventionSection, FirewallSection } from './sections/sensor';
import { ClassificationSection, HitsSection, ReportSection } from './sections/watchlist';

/** What an analyst needs of each type, in the order they need it. */
const SECTIONS: Record<AlertType, ComponentType<SectionProps>[]> = {
  WATCHLIST: [
    ProcessSection,
    ReportSection,
    DetectionSection,
    HitsSection,
    DeviceSection,
    ClassificationSection,
  ],
  CB_ANALYTICS: [
    BehaviourSection,
    CorePreventionSection,
    ProcessSection,
    ConnectionSection,
    DetectionSection,
    HitsSection,
    DeviceSection,
  ],
  HOST_BASED_FIREWALL: [
    ConnectionSection,
    FirewallSection,
    ProcessSection,
    DetectionSection,
    DeviceSection,
  ],
  INTRUSION_DETECTION_SYSTEM: [
    BehaviourSection,
    ConnectionSection,
    ProcessSection,
    DetectionSection,
    HitsSection,
    DeviceSection,
  ],
  DEVICE_CONTROL: [UsbSection, DetectionSection, DeviceSection],
  CONTAINER_RUNTIME: [WorkloadSection, ConnectionSection, DetectionSection],
};

export function AlertSummary(props: SectionProps): ReactElement[] {
  return [ProviderSection, ...SECTIONS[props.alert.type], FeedbackSection].map((Section, index) => (
    <Section key={index} {...props} />
  ));
}
