import { tokens } from '@fluentui/react-components';
import {
  CheckmarkCircle16Filled,
  Circle16Regular,
  CircleHalfFill16Regular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { WorkflowStatus } from '../../api/alerts/workflow';
import { Row } from '../kit/layout';
import { alertMessages } from './messages';

export const STATUS_ICONS: Record<WorkflowStatus, ReactElement> = {
  OPEN: <Circle16Regular color={tokens.colorNeutralForeground2} />,
  IN_PROGRESS: <CircleHalfFill16Regular color={tokens.colorBrandForeground1} />,
  CLOSED: <CheckmarkCircle16Filled color={tokens.colorStatusSuccessForeground1} />,
};

export function AlertStatus({ status }: { status: WorkflowStatus }): ReactElement {
  return (
    <Row $gap={6}>
      {STATUS_ICONS[status]}
      {alertMessages.statuses[status]}
    </Row>
  );
}
