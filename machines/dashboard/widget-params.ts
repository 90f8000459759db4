import type { Rights } from '../../api/kit/access';
import { toFailure } from '../kit/failure';
import type { DashboardFilter } from './dashboard-filter';

/** What the dashboard gives each widget. */
export interface WidgetParams {
  filter: DashboardFilter;
  rights: Rights;
  /** Tells the dashboard that the server could not read its search definition. */
  reportMalformed: () => void;
}

/** The widget still fails, with the same error. */
export async function reportingMalformed<Answer>(
  { reportMalformed }: WidgetParams,
  answer: Promise<Answer>,
): Promise<Answer> {
  try {
    return await answer;
  } catch (error) {
    if (toFailure(error).code === 'MALFORMED_JSON') reportMalformed();
    throw error;
  }
}
