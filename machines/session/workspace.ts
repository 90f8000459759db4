import { listEntitledFeatures } from '../../api/entitlements/features';
import type { Rights } from '../../api/kit/access';
import type { Client } from '../../api/kit/client';
import { hasStatus } from '../../api/kit/errors';
import { getPermissions, listFeatureFlags, type HeldPermissions } from '../../api/session/rights';
import type { Session } from '../../api/session/sessions';

/** The local storage key of the locale that every request names as `Preferred-Locale`. */
export const LOCALE_KEY = 'locale';

/** Who is working where, and with what rights. The console is built on one of these. */
export interface Workspace {
  session: Session;
  rights: Rights;
  permissionsVersion: string;
}

export async function loadWorkspace(
  api: Client,
  session: Session,
  known: Workspace | undefined,
  signal: AbortSignal,
): Promise<Workspace> {
  const inOrg = { org: session.currentOrgKey, signal };
  const [{ permissions, version }, { features }, { uifeatureData }] = await Promise.all([
    loadPermissions(api, session, known, signal),
    api.call(listEntitledFeatures, inOrg),
    api.call(listFeatureFlags, inOrg),
  ]);
  const rights = {
    permissions,
    entitlements: features.map(({ feature_id }) => feature_id),
    flags: uifeatureData.filter(({ enabled }) => enabled).map(({ name }) => name),
  };
  return { session, rights, permissionsVersion: version };
}

/** The version tag is sent back, and "not modified" keeps the set that is already known. */
async function loadPermissions(
  api: Client,
  session: Session,
  known: Workspace | undefined,
  signal: AbortSignal,
): Promise<HeldPermissions> {
  try {
    return await api.call(getPermissions, {
      org: session.loginOrgKey,
      params: { login_id: session.loginId },
      query: { targetOrgKey: session.currentOrgKey },
      headers: known && { 'If-None-Match': known.permissionsVersion },
      signal,
    });
  } catch (error) {
    if (!known || !hasStatus(error, 304)) throw error;
    return { version: known.permissionsVersion, permissions: [...known.rights.permissions] };
  }
}
