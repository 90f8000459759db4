import { ApiError, badRequest } from '../../api/kit/errors';
import { DAY } from '../../api/kit/time-range';
import * as routes from '../../api/public-cloud/accounts';
import type { Area } from '../kit/area';
import { handle, type AuditNote, type RequestBasics, type ScopeParts } from '../kit/http/handler';
import { readFile } from '../kit/http/validation';
import type { Routine } from '../kit/schedule/routine';
import type { Writer } from '../kit/store/collection';
import {
  checkRoom,
  cloudAccounts,
  keyOf,
  newAccount,
  presentAccount,
  removeAccount,
  requireAccount,
  requireAccounts,
  withSettings,
  type Author,
} from './accounts';
import { discovery, onboard, requireWorkingRole, startDiscovery } from './discovery';
import { readAccountFile, storeRows } from './import';
import { readHandlers, refIn } from './read-handlers';
import { findRoleFault, requireProvider } from './simulated-cloud';
import { forgetInstances, verification, verifyAndSync, verifyLater } from './sync';

interface Done {
  success: true;
  message: string;
  count: number;
}

const authorOf = ({ orgKey, caller, now }: RequestBasics & ScopeParts['org']): Author => ({
  orgKey,
  name: caller.name,
  now,
});
const named = (account: routes.AccountRef): AuditNote => ({ detail: keyOf(account) });
const done = (what: string, count: number): Done => ({
  success: true,
  message: `${what}: ${count}`,
  count,
});
const told = ({ message }: Done): AuditNote => ({ detail: message });

function remove(records: Writer, refs: routes.AccountRef[]): Done {
  const accounts = requireAccounts(records, refs);
  // Parents go last, since removing one rewrites its members.
  const isParent = ({ account_type }: (typeof accounts)[number]): number =>
    Number(account_type === 'MANAGEMENT');
  for (const account of accounts.toSorted((a, b) => isParent(a) - isParent(b)))
    removeAccount(records, account);
  forgetInstances(records, accounts);
  return done('Accounts deleted', accounts.length);
}

const dailySync: Routine = {
  name: 'cloud-sync',
  everyMs: DAY,
  run: (org, { now }) =>
    org.transact((records) =>
      verifyAndSync(
        records,
        records.all(cloudAccounts).filter(({ is_onboarded }) => is_onboarded),
        org.orgKey,
        now,
      ),
    ),
};

export const publicCloudArea: Area = {
  tasks: [verification, discovery],
  routines: [dailySync],
  handlers: [
    ...readHandlers,

    handle(routes.addAccount, (request) =>
      request.commit((records) => {
        const { orgKey, body, now } = request;
        const account = newAccount(records, body, authorOf(request));
        const fault = findRoleFault(orgKey, account, account.credential);
        if (fault) throw badRequest(fault.code, fault.message, { field: 'credential' });
        verifyAndSync(records, [account], orgKey, now);
        checkRoom(records);
        return presentAccount(requireAccount(records, account));
      }, named),
    ),

    handle(routes.updateAccount, (request) =>
      request.commit((records) => {
        const current = requireAccount(records, refIn(request.params));
        const account = withSettings(current, { ...current, ...request.body }, authorOf(request));
        verifyLater(records, [account], request.now);
        return presentAccount(records.put(cloudAccounts, account));
      }, named),
    ),

    handle(routes.deleteAccount, async ({ params, commit }) => {
      const ref = refIn(params);
      await commit(
        (records) => remove(records, [ref]),
        () => named(ref),
      );
    }),

    handle(routes.deleteAccounts, ({ body, commit }) =>
      commit((records) => remove(records, Array.isArray(body) ? body : body.account_ids), told),
    ),

    handle(routes.onboardAccounts, (request) => {
      const { account_ids, parent_account_id } = request.body;
      return request.commit(
        (records) =>
          done(
            'Accounts onboarded',
            onboard(records, account_ids, parent_account_id, authorOf(request)),
          ),
        told,
      );
    }),

    handle(routes.actOnAccounts, (request) =>
      request.commit((records) => {
        const { body, orgKey, now } = request;
        const accounts = requireAccounts(records, body.account_ids);
        if (body.action === 'FETCH_CHILD_ACCOUNTS') {
          for (const account of accounts) startDiscovery(records, account, authorOf(request));
          return done('Discoveries started', accounts.length);
        }
        for (const account of accounts) {
          if (!account.is_onboarded)
            throw new ApiError(409, 'ACCOUNT_NOT_ONBOARDED', `${account.name} is not onboarded.`);
          requireWorkingRole(account, orgKey);
        }
        return done('Accounts synced', verifyAndSync(records, accounts, orgKey, now).length);
      }, told),
    ),

    handle(routes.importAccounts, async (request) => {
      const { params, upload, http, now, commit } = request;
      const provider = requireProvider(params.provider);
      const rows = readAccountFile(
        await readFile(upload, http.req.header('Content-Type')),
        provider,
      );
      return commit((records) => {
        const accounts = storeRows(records, provider, rows, authorOf(request));
        verifyLater(records, accounts, now);
        return done('Accounts being verified', accounts.length);
      }, told);
    }),
  ],
};
