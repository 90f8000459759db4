import type { Device } from '../../../api/inventory/devices';
import { remembered } from '../../kit/lists';
import type { Reader } from '../../kit/store/collection';
import { Reputations } from '../../reputation/effective';
import type { Program } from '../../reputation/service';
import { requirePolicy } from '../policies';
import { termsOf, type Terms } from './terms';
import { Watch } from './watch';

/** Applies an organisation's policies and lists as they are now. Make a new one after a change. */
export class Guard {
  private readonly reputations: Reputations;
  private readonly terms = new Map<number, Terms>();
  private readonly watches = new Map<string, Watch>();

  constructor(private readonly records: Reader) {
    this.reputations = new Reputations(records);
  }

  watch({ policy_id }: Device, program: Program, parent?: Watch): Watch {
    const terms = remembered(this.terms, policy_id, () =>
      termsOf(this.records, requirePolicy(this.records, policy_id)),
    );
    if (parent?.bequeaths) return new Watch(terms, this.reputations, program, parent);
    return remembered(
      this.watches,
      `${policy_id} ${program.sha256} ${program.path}`,
      () => new Watch(terms, this.reputations, program),
    );
  }
}
