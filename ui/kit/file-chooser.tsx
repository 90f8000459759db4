import { useRef, type ReactElement } from 'react';
import { ArrowUpload24Regular } from '@fluentui/react-icons';
import type { Requirement } from '../../api/kit/access';
import type { ChosenFile } from '../../api/kit/files';
import { useIsReadOnly } from './access';
import { ChangeButton } from './buttons';
import { DropZone } from './drop-zone';
import { toChosenFile } from './dropped-files';
import { kitMessages } from './messages';
import { EmptyState } from './states';

const { files: words } = kitMessages;

interface FileChooserProps {
  title: string;
  detail: string;
  /** The `access` of the route that the files go to. */
  requires: Requirement;
  isDisabled: boolean;
  /** Offers one file only, and neither several nor a folder. */
  isSingle?: true;
  receive: (files: ChosenFile[]) => void;
}

/** Takes files or a folder, dropped or picked. */
export function FileChooser({ title, detail, ...props }: FileChooserProps): ReactElement {
  const isReadOnly = useIsReadOnly();
  return (
    <DropZone isDisabled={props.isDisabled || isReadOnly} receive={props.receive}>
      <EmptyState icon={<ArrowUpload24Regular />} title={title} detail={detail}>
        <Picker {...props} label={props.isSingle ? words.chooseFile : words.chooseFiles} />
        {!props.isSingle && <Picker {...props} label={words.chooseFolder} picksFolder />}
      </EmptyState>
    </DropZone>
  );
}

type PickerProps = Omit<FileChooserProps, 'title' | 'detail'> & {
  label: string;
  picksFolder?: true;
};

function Picker({
  requires,
  isDisabled,
  isSingle,
  receive,
  label,
  picksFolder,
}: PickerProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <ChangeButton
        requires={requires}
        disabled={isDisabled}
        onClick={() => input.current?.click()}
      >
        {label}
      </ChangeButton>
      <input
        ref={input}
        type="file"
        hidden
        multiple={!isSingle}
        aria-label={label}
        {...(picksFolder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files.length > 0) receive(files.map((file) => toChosenFile(file)));
          // So that choosing the same file again is still a change.
          target.value = '';
        }}
      />
    </>
  );
}
