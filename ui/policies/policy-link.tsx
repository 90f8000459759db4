import type { ReactNode } from 'react';
import { policyAccess } from '../../api/policies/access';
import { policyLink, type PolicyTab } from '../../machines/policies/links';
import { useCan } from '../kit/access';
import { TextLink } from '../kit/layout';

/** A policy's name, which leads to its page for those who may see policies. */
export function PolicyLink({
  id,
  name,
  tab,
}: {
  id: number;
  name: string;
  tab?: PolicyTab;
}): ReactNode {
  return useCan(policyAccess('READ')) ? (
    <TextLink href={policyLink(id, tab)}>{name}</TextLink>
  ) : (
    name
  );
}
