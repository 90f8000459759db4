import type { ReactElement } from 'react';
import { devicesLink } from '../../machines/inventory/links';
import { TextLink } from '../kit/layout';

/** A policy's name, which leads to the devices that have it. */
export function PolicyLink({ id, name }: { id: number; name: string }): ReactElement {
  return <TextLink href={devicesLink({ query: `policy_id:${id}` })}>{name}</TextLink>;
}
