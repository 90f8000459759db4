import { Button } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { deactivateEntitlement, type EntitlementRecord } from '../../api/entitlements/entitlements';
import { startExecution } from '../../api/entitlements/executions';
import { deactivation, overviewMachine } from '../../machines/entitlements/lists.machine';
import { requestMachine } from '../../machines/entitlements/request.machine';
import { newTerms, termsOf, type TermValues } from '../../machines/entitlements/terms';
import { ChangeButton } from '../kit/buttons';
import { ConfirmButton } from '../kit/dialog-button';
import { Paragraph, Row } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { EntitlementsCard } from './cards';
import { entitlementMessages } from './messages';
import { TermsDialog } from './terms-dialog';

const { form: formWords, deactivate, requests, products } = entitlementMessages;

/** An organisation's entitlements, with the means to add, edit and deactivate them. */
export function EntitlementManager({
  org,
  isTrial,
}: {
  org: string;
  isTrial: boolean;
}): ReactElement {
  const request = useFlow(requestMachine, { orgKey: org });
  const form = useSelector(request, ({ children }) => children.form);
  const isFree = useSelector(request, (state) => state.matches('idle') || state.matches('editing'));
  const overview = useResource(overviewMachine, { org }).data;
  const begin = (values: TermValues): void => request.send({ type: 'request.begun', values });

  const add = (
    <ChangeButton
      requires={startExecution.access}
      appearance="primary"
      disabledFocusable={!isFree || !overview}
      onClick={() => begin(newTerms(org, { isRegistered: overview?.registered ?? false, isTrial }))}
    >
      {formWords.add}
    </ChangeButton>
  );
  const actionsFor = (entitlement: EntitlementRecord): ReactNode =>
    entitlement.status !== 'INACTIVE' && (
      <Row>
        <ChangeButton
          requires={startExecution.access}
          size="small"
          disabledFocusable={!isFree}
          onClick={() => begin(termsOf(entitlement))}
        >
          {formWords.edit}
        </ChangeButton>
        <DeactivateButton entitlement={entitlement} />
      </Row>
    );

  return (
    <>
      <EntitlementsCard
        org={org}
        actions={add}
        actionsFor={actionsFor}
        notice={<RequestNotice request={request} />}
      />
      {form && <TermsDialog actor={form} />}
    </>
  );
}

function RequestNotice({ request }: { request: ActorRefFrom<typeof requestMachine> }): ReactNode {
  const state = useSelector(request, (snapshot) => snapshot);
  const { finished } = state.context;
  if (state.matches('inProgress')) return <Notice tone="info">{requests.inProgress}</Notice>;
  if (state.matches('unconfirmed')) {
    const check = (
      <Button size="small" onClick={() => request.send({ type: 'check.requested' })}>
        {requests.checkAgain}
      </Button>
    );
    return (
      <Notice tone="warning" actions={check}>
        {requests.unconfirmed}
      </Notice>
    );
  }
  if (!finished) return null;
  const product = products[finished.product_id];
  return finished.error_message ? (
    <Notice tone="error">{requests.failed(product, finished.error_message)}</Notice>
  ) : (
    <Notice tone="success">{requests.done(product)}</Notice>
  );
}

function DeactivateButton({ entitlement }: { entitlement: EntitlementRecord }): ReactElement {
  return (
    <ConfirmButton
      requires={deactivateEntitlement.access}
      size="small"
      question={() => ({
        title: deactivate.title(products[entitlement.product_id]),
        confirmLabel: deactivate.confirm,
        change: deactivation(entitlement),
        success: deactivate.done,
        failureTitle: deactivate.failed,
        children: <Paragraph>{deactivate.detail(entitlement.org_name)}</Paragraph>,
      })}
    >
      {deactivate.button}
    </ConfirmButton>
  );
}
