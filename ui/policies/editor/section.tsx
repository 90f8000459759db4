import { tokens } from '@fluentui/react-components';
import { ChevronDown16Regular, ChevronRight16Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Requirement } from '../../../api/kit/access';
import { updatePolicy } from '../../../api/policies/policies';
import type { Problem } from '../../../machines/kit/form.machine';
import type { Section } from '../../../machines/policies/draft';
import { useCan } from '../../kit/access';
import { ChangeButton } from '../../kit/buttons';
import { HAIRLINE, Heading, Muted, Row, Spacer, Stack, Surface } from '../../kit/layout';
import { describeProblem } from '../../kit/modal';
import { StatusBadge } from '../../kit/values';
import { editorMessages as words } from './messages';
import { useDraft } from './use-draft';

const Header = styled(Row)`
  min-height: 46px;
  padding: 0 12px;

  h2 {
    font-size: ${tokens.fontSizeBase300};
  }

  h2 button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 210px;
    padding: 10px 4px;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
`;

const Body = styled(Stack)`
  padding: 14px 16px 16px 40px;
  border-top: ${HAIRLINE};
`;

interface FoldProps {
  title: string;
  summary: string;
  isOpenAtFirst?: boolean;
  /** While it is being edited, it cannot be folded away. */
  isHeldOpen?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

export function Fold({
  title,
  summary,
  isOpenAtFirst = false,
  isHeldOpen = false,
  actions,
  children,
}: FoldProps): ReactElement {
  const [isChosen, choose] = useState(isOpenAtFirst);
  if (isHeldOpen && !isChosen) choose(true);
  return (
    <Surface as="section" aria-label={title}>
      <Header>
        <Heading>
          <button type="button" aria-expanded={isChosen} onClick={() => choose(!isChosen)}>
            {isChosen ? <ChevronDown16Regular /> : <ChevronRight16Regular />}
            {title}
          </button>
        </Heading>
        <Muted>{summary}</Muted>
        <Spacer />
        {actions}
      </Header>
      {isChosen && <Body>{children}</Body>}
    </Surface>
  );
}

export interface SectionMode {
  isEditing: boolean;
  /** Problems are shown only once saving has been tried. */
  say: (problem: Problem | string | undefined) => string | undefined;
}

interface DraftSectionProps extends Pick<FoldProps, 'summary' | 'isOpenAtFirst' | 'actions'> {
  section: Section;
  /** Besides the right to update policies. */
  requires?: Requirement;
  children: (mode: SectionMode) => ReactNode;
}

/** A section of the working copy, which is read-only until its Edit button is used. */
export function DraftSection({
  section,
  requires = {},
  actions,
  children,
  ...fold
}: DraftSectionProps): ReactElement {
  const { state, send } = useDraft();
  const isEditing = state.context.editable.includes(section);
  const isFaulty = state.context.faulty.includes(section);
  const mayEdit = useCan(requires);
  const say: SectionMode['say'] = (problem) => {
    if (!isFaulty) return undefined;
    return typeof problem === 'string' ? problem : describeProblem(problem);
  };
  const tools = (
    <>
      {actions}
      {isEditing && (
        <StatusBadge tone={isFaulty ? 'bad' : 'busy'}>
          {isFaulty ? words.needsAttention : words.editing}
        </StatusBadge>
      )}
      {!isEditing && mayEdit && (
        <ChangeButton
          size="small"
          requires={updatePolicy.access}
          onClick={() => send({ type: 'section.unlocked', section })}
        >
          {words.edit}
        </ChangeButton>
      )}
    </>
  );
  return (
    <Fold {...fold} title={words.sections[section]} isHeldOpen={isEditing} actions={tools}>
      {children({ isEditing, say })}
    </Fold>
  );
}
