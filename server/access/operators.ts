// The operator is whoever runs the server: its first administrator, the top-level token, and the command line.
import type { Permission } from '../../api/kit/permissions';
import { platformCollection, type Reader, type Writer } from '../kit/store/collection';

interface Operator {
  principal: string;
  /** Set at each start, from how the server was started. */
  hasLab: boolean;
}

const operators = platformCollection<Operator>({
  name: 'operators',
  idOf: ({ principal }) => principal,
});

export function appointOperators(records: Writer<'platform'>, principals: string[]): void {
  for (const principal of principals) records.put(operators, { principal, hasLab: false });
}

export function offerLab(records: Writer<'platform'>, hasLab: boolean): void {
  for (const operator of records.all(operators)) {
    if (operator.hasLab !== hasLab) records.put(operators, { ...operator, hasLab });
  }
}

/** No role holds these, so nobody can pass them on. */
export function operatorPermissions(records: Reader<'platform'>, principal: string): Permission[] {
  const operator = records.get(operators, principal);
  if (!operator) return [];
  return operator.hasLab ? ['staff.server:EXECUTE', 'staff.lab:EXECUTE'] : ['staff.server:EXECUTE'];
}

export function isOperator(records: Reader<'platform'>, principal: string): boolean {
  return records.get(operators, principal) !== undefined;
}
