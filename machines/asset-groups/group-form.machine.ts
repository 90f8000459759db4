import { listAttributes } from '../../api/asset-groups/criteria';
import {
  createGroup,
  getGroup,
  GROUP_ERRORS,
  MAX_GROUP_DESCRIPTION_LENGTH,
  MAX_GROUP_NAME_LENGTH,
  updateGroup,
  type AssetGroup,
} from '../../api/asset-groups/groups';
import type { Failure } from '../kit/failure';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { isBlank, readCriteria, writeCriteria, type CriteriaSets } from './criteria-rules';

export interface GroupValues {
  /** Absent until the group is created. */
  id?: string;
  name: string;
  description: string;
  policy_id: number | null;
  query: string;
  /** The query as the builder shows it. Undefined while it is edited as text. */
  sets?: CriteriaSets;
}

export function groupValues(group?: AssetGroup): GroupValues {
  const { id, name = '', description = '', policy_id = null } = group ?? {};
  const query = group?.query ?? '';
  return { id, name, description, policy_id, query, sets: readCriteria(query) };
}

export function withSets(sets: CriteriaSets): Partial<GroupValues> {
  return { sets, query: writeCriteria(sets) };
}

export type GroupRefusal =
  'nameRequired' | 'reservedName' | 'duplicateName' | 'invalidQuery' | 'tooManyGroups';

/** Undefined for a failure that has no message of its own. Two codes also have other uses. */
export function refusalOf({ code, message }: Failure): GroupRefusal | undefined {
  if (code === GROUP_ERRORS.tooManyGroups && message.includes('maximum')) return 'tooManyGroups';
  if (code === GROUP_ERRORS.nameRequired && message.includes('name')) return 'nameRequired';
  return (['reservedName', 'duplicateName', 'invalidQuery'] as const).find(
    (kind) => GROUP_ERRORS[kind] === code,
  );
}

export const groupToEditMachine = createResource({
  id: 'asset-group-to-edit',
  description: 'The group that the editor starts from.',
  load: ({ api }, params: { group_id: string }, signal) => api.call(getGroup, { params, signal }),
});

export const attributesMachine = createResource({
  id: 'asset-group-attributes',
  description: 'What the criteria builder offers.',
  load: ({ api }, _: undefined, signal) => api.call(listAttributes, { signal }),
});

export const groupFormMachine = createForm<GroupValues, AssetGroup>({
  id: 'asset-group-form',
  description: 'Creates or changes an asset group.',
  validate: ({ name, description, sets = [] }) => ({
    name: checkText(name, MAX_GROUP_NAME_LENGTH, true),
    description: checkText(description, MAX_GROUP_DESCRIPTION_LENGTH),
    sets: sets.flat().some(isBlank) ? { kind: 'required' } : undefined,
  }),
  submit({ api }, { id, name, description, policy_id, query }) {
    const body = {
      name,
      description,
      member_type: 'DEVICE',
      policy_id,
      query: query.trim() || null,
    };
    return id === undefined
      ? api.call(createGroup, { body })
      : api.call(updateGroup, { params: { group_id: id }, body });
  },
});
