import { Flowchart24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { LinkButton } from '../../kit/buttons';
import { Page } from '../../kit/page';
import { EmptyState } from '../../kit/states';
import { investigateMessages } from '../messages';
import { ProcessAnalysis } from './process-analysis';

const { analysis: words } = investigateMessages;

export default function AnalyzePage(): ReactElement {
  const guid = useSearchParams()[0].get('processGuid');
  return (
    <Page title={words.title}>
      {guid ? (
        <ProcessAnalysis key={guid} guid={guid} />
      ) : (
        <EmptyState
          icon={<Flowchart24Regular />}
          title={words.noProcess}
          detail={words.noProcessDetail}
        >
          <LinkButton to="/investigate">{investigateMessages.title}</LinkButton>
        </EmptyState>
      )}
    </Page>
  );
}
