import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick: () => void;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, primary, disabled, children }: Props): VNode {
  // A button that is really disabled would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={primary ? "primary" : children ? undefined : "bare"}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
