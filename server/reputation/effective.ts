// The reputation that a sensor acts on.
import { SIMULATED_ISSUER } from '../../api/binaries/signature';
import type { Override } from '../../api/reputation/overrides';
import type { Reputation } from '../../api/reputation/reputations';
import { remembered } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { applicationQuery, pathsQuery, rowTest, type RowTest } from '../policies/rule-queries';
import { overrideOfHash, overrides } from './overrides';
import { certOverrides, policyOverrideKey, policyOverrides } from './scoped-overrides';
import { askService, reputationCache, type Program } from './service';

function reputationFrom({ override_list }: Override): Reputation {
  return override_list === 'BLACK_LIST' ? 'COMPANY_BLACK_LIST' : 'COMPANY_WHITE_LIST';
}

/** What the lists say of the hash itself. Being the organisation's own word, it holds for imported files too. */
export function listedReputation(records: Reader, sha256: string): Reputation | undefined {
  const override = overrideOfHash(records, sha256);
  return override && reputationFrom(override);
}

/** Reads the lists as they are now. Make a new one after a change. */
export class Reputations {
  private readonly patterns: { override: Override; matches: RowTest }[];
  private readonly matched = new Map<string, Override[]>();

  constructor(private readonly records: Reader) {
    this.patterns = records.all(overrides).flatMap((override) => {
      const query = queryOf(override);
      return query ? [{ override, matches: rowTest(query) }] : [];
    });
  }

  /** The most specific word wins, and between a certificate and a tool, a ban. */
  of(program: Program, policyId = 0): Reputation {
    const { records } = this;
    const { sha256, publisher = '' } = program;
    const listed = this.matching(program).map(reputationFrom);
    return (
      records.get(policyOverrides, policyOverrideKey(policyId, sha256))?.reputation ??
      listedReputation(records, sha256) ??
      (listed.includes('COMPANY_BLACK_LIST') ? 'COMPANY_BLACK_LIST' : listed[0]) ??
      records.get(certOverrides, publisher.toLowerCase())?.reputation ??
      records.get(reputationCache, sha256)?.reputation ??
      askService(program)
    );
  }

  approvesChildrenOf(program: Program): boolean {
    return this.matching(program).some(
      (override) =>
        override.override_type === 'IT_TOOL' &&
        override.override_list === 'WHITE_LIST' &&
        override.include_child_processes,
    );
  }

  private matching({ path, publisher }: Program): Override[] {
    if (this.patterns.length === 0) return [];
    const row = { process_name: path, process_publisher: publisher };
    return remembered(this.matched, `${publisher} ${path}`, () =>
      this.patterns.filter(({ matches }) => matches(row)).map(({ override }) => override),
    );
  }
}

/** Hashes are looked up, and one authority has issued every simulated certificate. */
function queryOf(override: Override): string | undefined {
  if (override.override_type === 'SHA256') return undefined;
  if (override.override_type === 'IT_TOOL') return pathsQuery(override.path);
  const authority = override.certificate_authority || SIMULATED_ISSUER;
  if (authority.toLowerCase() !== SIMULATED_ISSUER.toLowerCase()) return undefined;
  return applicationQuery({ type: 'SIGNED_BY', value: override.signed_by });
}
