import type { Device } from '../../../api/inventory/devices';
import { isBlocking, type Operation } from '../../../api/policies/rules';
import type { Reputation } from '../../../api/reputation/reputations';
import type { Reputations } from '../../reputation/effective';
import type { Program } from '../../reputation/service';
import { CONFIGS } from '../config-catalogue';
import { settingsOf } from '../rule-configs';
import type { Deed } from './deeds';
import type { ExclusionClause, RuleClause, Terms } from './terms';
import { prevailing, type Verdict } from './verdicts';

const BANNED: Verdict = { cause: { kind: 'ban' }, action: 'DENY', isAlerted: true };

/** One program under one policy: what holds for it, and what the sensor says to each of its deeds. */
export class Watch {
  readonly reputation: Reputation;
  /** Whether what it starts is judged differently for being its child. */
  readonly bequeaths: boolean;
  private readonly rules: RuleClause[];
  private readonly exclusions: ExclusionClause[];
  private readonly approvesChildren: boolean;

  constructor(
    readonly terms: Terms,
    reputations: Reputations,
    private readonly program: Program,
    parent?: Watch,
  ) {
    const own = reputations.of(program, terms.policy.id);
    const isVouchedFor = parent?.approvesChildren === true && own !== 'COMPANY_BLACK_LIST';
    this.reputation = isVouchedFor ? 'COMPANY_WHITE_LIST' : own;
    this.approvesChildren = isVouchedFor || reputations.approvesChildrenOf(program);

    const row = {
      process_name: program.path,
      process_publisher: program.publisher,
      process_effective_reputation: this.reputation,
    };
    const holding = <Clause extends RuleClause | ExclusionClause>(
      clauses: Clause[],
      ofParent: Clause[] = [],
    ): Clause[] =>
      clauses.filter((one) => (one.descends && ofParent.includes(one)) || one.matches(row));
    this.rules = holding(terms.rules, parent?.rules);
    this.exclusions = holding(terms.exclusions, parent?.exclusions);
    this.bequeaths =
      this.approvesChildren || [...this.rules, ...this.exclusions].some(({ descends }) => descends);
  }

  get isReported(): boolean {
    return !this.isBypassed && !this.isExcludedFrom(CONFIGS.unreported);
  }

  judge(deed: Deed, device: Device): Verdict[] {
    if (device.status === 'BYPASS') return [];
    if (this.reputation === 'COMPANY_BLACK_LIST' && deed.operations.includes('RUN'))
      return [BANNED];
    if (this.isBypassed) return [];
    if (deed.operations.includes('BYPASS_API') && this.permits('BYPASS_API')) {
      // It may still have been forbidden to run at all.
      return prevailing(this.ruleVerdicts(deed.operations.filter((one) => one === 'RUN')));
    }
    const { connection } = deed;
    const { path } = this.program;
    const localAddress = device.last_internal_ip_address;
    return prevailing([
      ...this.ruleVerdicts(deed.operations),
      ...this.ownVerdicts(deed),
      ...(connection ? this.terms.filterConnection({ ...connection, path, localAddress }) : []),
    ]);
  }

  private get isBypassed(): boolean {
    return this.permits('BYPASS_ALL') || this.isExcludedFrom(CONFIGS.unwatched);
  }

  private isExcludedFrom({ id }: { id: string }): boolean {
    return this.exclusions.some(({ configId }) => configId === id);
  }

  private permits(operation: Operation): boolean {
    return this.rules.some(
      ({ terms }) => terms.operation === operation && !isBlocking(terms.action),
    );
  }

  /** A permission beats a blocking rule. So does an approval, unless the rule names approved files. */
  private ruleVerdicts(operations: Operation[]): Verdict[] {
    const isApproved = this.reputation === 'COMPANY_WHITE_LIST';
    return this.rules
      .filter(({ terms }) => isBlocking(terms.action) && operations.includes(terms.operation))
      .filter(({ terms }) => !this.permits(terms.operation))
      .filter(({ terms }) => !isApproved || terms.application.value === this.reputation)
      .map(({ id, terms, groupName, reporting }) => {
        const enforced = terms.action === 'DENY' ? 'DENY' : 'TERMINATE';
        return {
          cause: { kind: 'rule', id, terms, groupName },
          action: reporting === 'REPORT' ? 'ALLOW_AND_LOG' : enforced,
          isAlerted: reporting !== 'SILENT',
        };
      });
  }

  private ownVerdicts({ behaviours, signatures }: Deed): Verdict[] {
    const { policy, inspectsTraffic } = this.terms;
    return [
      ...behaviours
        .filter(({ config }) => !this.isExcludedFrom(config))
        .map((behaviour): Verdict => {
          const { mode } = settingsOf(policy.configs, behaviour.config);
          const action = mode === 'BLOCK' ? 'TERMINATE' : 'ALLOW';
          return { cause: { kind: 'behaviour', behaviour }, action, isAlerted: true };
        }),
      ...(inspectsTraffic ? signatures : []).map((signature): Verdict => ({
        cause: { kind: 'signature', signature },
        action: 'ALLOW',
        isAlerted: true,
      })),
    ];
  }
}
