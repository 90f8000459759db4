import type { ReactElement } from 'react';
import type { ActionReach } from '../../api/inventory/device-actions';
import { revealControls } from '../kit/format';
import { Paragraph } from '../kit/layout';
import { Notice } from '../kit/notice';
import { actionMessages as words } from './action-messages';

export function describeWhom({ device_ids, names }: ActionReach): string {
  return device_ids.length === 1 ? revealControls(names.join()) : words.devices(device_ids.length);
}

/** Whom a request will go to, who will be late, and who is left out. */
export function Reach({ reach }: { reach: ActionReach }): ReactElement {
  const { device_ids, names, num_offline, skipped } = reach;
  const unnamed = device_ids.length - names.length;
  return (
    <>
      {device_ids.length > 1 && (
        <Paragraph>
          {revealControls(names.join(', '))}
          {unnamed > 0 && words.andMore(unnamed)}
        </Paragraph>
      )}
      {num_offline > 0 && (
        <Notice tone="info">{words.offline(num_offline, device_ids.length)}</Notice>
      )}
      {skipped.map(({ reason, count }) => (
        <Notice key={reason} tone="warning">
          {words.skipped(count, words.obstacles[reason])}
        </Notice>
      ))}
    </>
  );
}
