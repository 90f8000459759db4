// The groups of details that several kinds of row share.
import type { ReactElement } from 'react';
import { deviceLink } from '../../machines/inventory/links';
import type { Refinement } from '../../machines/kit/search-definition';
import { Details, type Detail } from '../kit/details';
import { labelOf, valueLabelOf } from '../kit/field-words';
import { revealControls } from '../kit/format';
import { CodeBlock } from '../kit/layout';
import { Time } from '../kit/values';
import { telemetryWords } from './field-words';
import { investigateMessages } from './messages';

const { labels } = investigateMessages;

export type Refine = ((refinement: Refinement) => void) | undefined;

/** A field's value in its own words, which the list can be filtered by. */
export function fieldDetail(
  field: string,
  value: string | number | undefined,
  label = labelOf(telemetryWords, field),
): Detail {
  return {
    label,
    field,
    value,
    shown: value === undefined ? undefined : valueLabelOf(telemetryWords, field, String(value)),
  };
}

export function timeDetail(label: string, value: string | undefined): Detail {
  return { label, value, shown: value && <Time value={value} /> };
}

interface OnDevice {
  device_id?: number;
  device_name?: string;
  device_os?: string;
  device_internal_ip?: string;
}

export function DeviceDetails({ row, refine }: { row: OnDevice; refine: Refine }): ReactElement {
  const link = row.device_id === undefined ? undefined : deviceLink(row.device_id);
  return (
    <Details
      title={labels.device}
      refine={refine}
      details={[
        { ...fieldDetail('device_name', row.device_name, labels.name), link },
        fieldDetail('device_os', row.device_os),
        fieldDetail('device_internal_ip', row.device_internal_ip, labels.address),
      ]}
    />
  );
}

export function Json({ row }: { row: unknown }): ReactElement {
  return <CodeBlock>{revealControls(JSON.stringify(row, null, 2))}</CodeBlock>;
}
