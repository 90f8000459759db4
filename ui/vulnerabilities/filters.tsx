import type { ReactElement } from 'react';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import type { ListEvent } from '../../machines/kit/search.machine';
import { oneOf, type FieldWords } from '../kit/field-words';
import { FilterSelect } from '../kit/filter-select';
import { vulnerabilityMessages as words } from './messages';

const { labels } = words;

export const FIELD_WORDS: FieldWords = {
  visibility: oneOf(labels.visibility, words.visibilities),
  severity: oneOf(labels.severity, words.severities),
  os_type: oneOf(labels.system, words.systems),
  category: oneOf(labels.category, words.categories),
  deployment_type: oneOf(labels.type, words.types),
  is_vulnerable: oneOf(labels.vulnerable, { true: words.yes, false: words.no }),
  cve_id: { label: labels.cve },
  os_product_id: { label: labels.product },
};

interface FiltersProps {
  definition: SearchDefinition;
  send: (event: ListEvent) => void;
  offersTypes: boolean;
}

export function Filters({ offersTypes, ...list }: FiltersProps): ReactElement {
  return (
    <>
      <FilterSelect
        {...list}
        label={labels.visibility}
        field="visibility"
        choices={words.visibilities}
        any={words.any.visibility}
      />
      <FilterSelect
        {...list}
        label={labels.category}
        field="category"
        choices={words.categories}
        any={words.any.category}
      />
      {offersTypes && (
        <FilterSelect
          {...list}
          label={labels.type}
          field="deployment_type"
          choices={words.types}
          any={words.any.type}
        />
      )}
    </>
  );
}
