import type { Alert } from '../../../api/alerts/alerts';
import type { Refinement } from '../../../machines/kit/search-definition';
import { enumToWords } from '../../kit/format';
import type { WorkflowActor } from '../workflow-buttons';

/** What each section of an alert's summary is given. One with nothing to say shows nothing. */
export interface SectionProps {
  alert: Alert;
  refine: (refinement: Refinement) => void;
  workflow: WorkflowActor;
}

/** For a section that neither links nor acts, and so reads the same from a provider's queue. */
export type FactsProps = Omit<SectionProps, 'workflow'>;

export function inWords(value: string | undefined): string | undefined {
  return value && enumToWords(value);
}

/** A name with its id, or whichever of the two is known. */
export function namedWithId(name: string | undefined, id: string | undefined): string | undefined {
  return name && id ? `${name} (${id})` : (name ?? id);
}
