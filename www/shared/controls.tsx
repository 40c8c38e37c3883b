// Small form controls that every screen uses.
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

export type Option<T> = readonly [value: T, label: string];

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** Leaves the label to screen readers. */
  unlabelled?: boolean;
}

/** A row of options of which one is chosen. */
export function Choice<T>({ label, options, value, onChange, unlabelled }: ChoiceProps<T>): VNode {
  const name = useId();
  const latest = useRef(onChange);
  latest.current = onChange;
  // A screen has many of these, and redraws with every move of a slider.
  return useMemo(
    () => (
      <div class="choice" role="radiogroup" aria-label={label}>
        {!unlabelled && <span aria-hidden="true">{label}</span>}
        <div>
          {options.map(([option, text]) => (
            <label key={text}>
              <input type="radio" name={name} checked={option === value} onChange={() => latest.current(option)} />
              <span>{text}</span>
            </label>
          ))}
        </div>
      </div>
    ),
    [label, String(options), value, unlabelled],
  );
}

/** The same as a drop-down list. */
export function Select<T>({ label, options, value, onChange, unlabelled }: ChoiceProps<T>): VNode {
  return (
    <label class="select">
      <span class={unlabelled ? "unseen" : undefined}>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChange((options[currentTarget.selectedIndex] as Option<T>)[0])}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ checked, onChange, children }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

/** What went wrong, read out as it appears. */
export function Fault({ id, children }: { id?: string; children?: string }): VNode | null {
  return children ? (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

interface FoldProps {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

/** Something folded away, and not even drawn, until it is wanted. `open` unfolds it, and only the user folds it again. */
export function Fold({ title, open, children }: FoldProps): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  const [wanted, want] = useState(false);
  useLayoutEffect(() => {
    if (open && details.current) details.current.open = true;
  }, [open]);
  return (
    <details ref={details} onToggle={({ currentTarget }) => want(currentTarget.open)}>
      <summary>{title}</summary>
      {(open || wanted) && <div class="stack">{children}</div>}
    </details>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onEnter?: () => void;
  maxLength?: number;
  /** With this, the text may run over several lines. */
  rows?: number;
}

export function TextField({ label, onChange, onEnter, rows, ...rest }: TextFieldProps): VNode {
  const id = useId();
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => onChange(currentTarget.value);
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      {rows ? (
        <textarea id={id} rows={rows} onInput={onInput} {...rest} />
      ) : (
        <input
          id={id}
          type="text"
          autocomplete="off"
          onInput={onInput}
          onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
          {...rest}
        />
      )}
    </div>
  );
}
