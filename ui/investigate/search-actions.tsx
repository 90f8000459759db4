// The buttons in Investigate's heading.
import { BookQuestionMark20Regular, History20Regular, Save20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { saveSearch } from '../../api/investigate/saved-searches';
import { narrowQuery } from '../../api/query/write';
import type { InvestigateDefinition } from '../../machines/investigate/investigate-page';
import type { Refinement } from '../../machines/kit/search-definition';
import { DialogButton } from '../kit/dialog-button';
import { ViewButton } from '../kit/view-button';
import { investigateMessages as words } from './messages';

const FieldGuide = lazy(() => import('./field-guide'));
const SaveSearchDialog = lazy(() => import('./save-search-dialog'));
const SearchesDialog = lazy(() => import('./searches-dialog'));

interface SearchActionsProps {
  definition: InvestigateDefinition;
  refine: (refinement: Refinement) => void;
}

export function SearchActions({ definition, refine }: SearchActionsProps): ReactElement {
  const narrow = (clause: string): void =>
    refine({ kind: 'query', query: narrowQuery(definition.query, clause) });
  return (
    <>
      <ViewButton
        appearance="subtle"
        icon={<BookQuestionMark20Regular />}
        dialog={(close) => (
          <FieldGuide type={definition.resultType} narrow={narrow} close={close} />
        )}
      >
        {words.guide.open}
      </ViewButton>
      <ViewButton
        appearance="subtle"
        icon={<History20Regular />}
        dialog={(close) => <SearchesDialog time={definition.time} close={close} />}
      >
        {words.saved.open}
      </ViewButton>
      <DialogButton
        requires={saveSearch.access}
        icon={<Save20Regular />}
        dialog={(close) => <SaveSearchDialog definition={definition} close={close} />}
      >
        {words.saved.save}
      </DialogButton>
    </>
  );
}
