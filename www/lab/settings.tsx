// The controls for a lab's settings. What is typed is kept as typed, and the core says what it means.
import "./settings.css";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId } from "preact/hooks";
import { type Field, type Problem, readNumber } from "../core";
import { Button } from "../shared/Button";
import { Choice, Fault, Fold, type Option } from "../shared/controls";
import { short } from "../shared/format";
import type { Params } from "../shared/route";

/** The settings that are chosen, and not typed. */
export const CHOICES: Pick<Field, "name" | "label">[] = [
  { name: "method", label: "Method" },
  { name: "dragPower", label: "Drag power" },
  { name: "stopCheck", label: "Stop check" },
];

/** The core reads names in any letter case, so the page must find them too. */
export function properlyNamed(fields: Field[], params: Params): Params {
  const proper = (key: string): string =>
    [...fields, ...CHOICES].find(({ name }) => name.toLowerCase() === key.toLowerCase())?.name ?? key;
  return Object.fromEntries(Object.entries(params).map(([key, value]) => [proper(key), value]));
}

interface Form {
  fields: Field[];
  params: Params;
  problems: Problem[];
  /** A setting without a value goes back to its default. */
  set: (changes: Record<string, string | undefined>) => void;
}

export const FormContext = createContext<Form>({ fields: [], params: {}, problems: [], set: () => {} });

interface SettingsProps extends Omit<Form, "set"> {
  /** Without this, the settings are locked. */
  onParams?: (params: Params) => void;
  children: ComponentChildren;
}

/** Holds the controls below. */
export function Settings({ onParams, children, fields, problems, params: given }: SettingsProps): VNode {
  const params = properlyNamed(fields, given);
  const set: Form["set"] = (changes) =>
    onParams?.(
      Object.fromEntries(
        Object.entries({ ...params, ...changes }).filter(([, value]) => value !== undefined),
      ) as Params,
    );
  return (
    <FormContext.Provider value={{ fields, params, problems, set }}>
      <fieldset class="fields stack ruled" aria-label="Settings" disabled={!onParams}>
        {children}
      </fieldset>
    </FormContext.Provider>
  );
}

export function Heading({
  title,
  params,
  onParams,
}: { title: string } & Pick<SettingsProps, "params" | "onParams">): VNode {
  return (
    <div class="row">
      <h2 class="grow">{title}</h2>
      <Button icon="again" disabled={Object.keys(params).length === 0} onClick={() => onParams?.({})}>
        Reset
      </Button>
    </div>
  );
}

function FieldFault({ id, name }: { id?: string; name: string }): VNode | null {
  const { problems, set } = useContext(FormContext);
  const problem = problems.find(({ field }) => field === name);
  if (!problem) return null;
  const fix = problem.fix && short(problem.fix);
  return (
    <div class="stack">
      <Fault id={id}>{problem.message}</Fault>
      {fix && <Button onClick={() => set({ [name]: fix })}>Use {fix}</Button>}
    </div>
  );
}

export function NumberField({ name }: { name: string }): VNode | null {
  const { fields, params, problems, set } = useContext(FormContext);
  const id = useId();
  const field = fields.find((field) => field.name === name);
  if (!field) return null;
  const text = params[name] ?? String(field.default ?? "");
  const [min, max, step] = field.slider;
  const bad = problems.some((problem) => problem.field === name);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    set({ [name]: currentTarget.value });
  return (
    <div class="field">
      <label for={id}>{field.label}</label>
      <input
        type="range"
        aria-label={`${field.label} slider`}
        min={min}
        max={max}
        step={step}
        value={readNumber(text) ?? 0}
        onInput={onInput}
      />
      <input
        id={id}
        type="text"
        inputMode={min < 0 ? "text" : "decimal"}
        autocomplete="off"
        aria-invalid={bad}
        aria-describedby={bad ? `${id}-fault` : `${id}-unit`}
        value={text}
        onInput={onInput}
      />
      <span id={`${id}-unit`} class="faint small">
        {field.unit}
      </span>
      <FieldFault id={`${id}-fault`} name={name} />
    </div>
  );
}

/** A setting with a few fixed values, of which the first is the default. */
export function ChoiceField({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: Option<string>[];
}): VNode {
  const { params, set } = useContext(FormContext);
  const usual = options[0]?.[0];
  return (
    <>
      <Choice
        label={label}
        options={options}
        value={params[name]?.toLowerCase() ?? usual}
        onChange={(value) => set({ [name]: value === usual ? undefined : value })}
      />
      <FieldFault name={name} />
    </>
  );
}

/** Settings that are folded away, unless one of them is changed or at fault. */
export function MoreFields({
  title,
  names,
  children,
}: {
  title: string;
  names: string[];
  children?: ComponentChildren;
}): VNode {
  const { problems, params } = useContext(FormContext);
  return (
    <Fold
      title={title}
      open={problems.some(({ field }) => names.includes(field)) || names.some((name) => name in params)}
    >
      {names.map((name) => (
        <NumberField key={name} name={name} />
      ))}
      {children}
    </Fold>
  );
}

export const METHODS: Option<string>[] = [
  ["verlet", "Verlet"],
  ["euler", "Euler"],
  ["rk4", "RK4"],
];

export function WorldField(): VNode {
  const { params, set } = useContext(FormContext);
  const worlds: Option<string | undefined>[] = [
    [undefined, "Earth"],
    ["1.62", "Moon"],
    ["3.71", "Mars"],
  ];
  return <Choice label="World" options={worlds} value={params.gravity} onChange={(gravity) => set({ gravity })} />;
}
