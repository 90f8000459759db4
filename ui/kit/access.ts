import { createContext, useContext } from 'react';
import { findMissingRight, type Requirement, type Rights } from '../../api/kit/access';

export interface Access {
  loginName: string;
  rights: Rights;
  isReadOnly: boolean;
}

export const AccessContext = createContext<Access>({
  loginName: '',
  rights: { permissions: [], entitlements: [], flags: [] },
  isReadOnly: false,
});

/** Pass a route's own `access`, so that the console and the server cannot disagree. */
export function useCan(requirement: Requirement): boolean {
  return findMissingRight(requirement, useContext(AccessContext).rights) === undefined;
}

export function useIsReadOnly(): boolean {
  return useContext(AccessContext).isReadOnly;
}

/** For a control that changes data and is not a `ChangeButton`. */
export function useMayChange(requirement: Requirement): boolean {
  const isReadOnly = useIsReadOnly();
  return useCan(requirement) && !isReadOnly;
}
