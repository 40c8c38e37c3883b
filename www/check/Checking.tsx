import "./check.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { labLayout, type Role } from "../core";
import { useJob } from "../core/jobs";
import type { LabDefinition } from "../lab/definition";
import { ChoiceField, METHODS, MoreFields, NumberField, Settings } from "../lab/settings";
import { useExperiment, withExperiment } from "../lab/useExperiment";
import { FileButton } from "../share/FileButton";
import { readFiles } from "../share/files";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { count } from "../shared/format";
import type { Params } from "../shared/route";
import { listOf } from "../shared/shape";
import { Reading } from "./Reading";
import { Verdict } from "./Verdict";

/** What a student's program printed, and what they said its columns are. */
export interface Printout {
  text: string;
  columns: Role[];
}

export const NO_PRINTOUT: Printout = { text: "", columns: listOf<Role>("other") };

/** A text box with more characters than this makes the page crawl, so it shows only the start. */
const MOST_SHOWN = 30_000;

interface Props {
  lab: LabDefinition;
  params: Params;
  /** Without this, the settings are locked. */
  onParams?: (params: Params) => void;
  printout: Printout;
  onPrintout: (printout: Printout) => void;
  /** Shown at the top of the panel. */
  children: ComponentChildren;
}

/** A printout and the verdict on it, wherever the printout is kept. */
export function Checking({ lab, params, onParams, printout: { text, columns }, onPrintout, children }: Props): VNode {
  const [fault, setFault] = useState<string>();
  const { fields } = useMemo(() => labLayout(lab.name), [lab]);
  const finished = useExperiment(lab.name, params);
  const job = useJob("checkPrintout", text.trim() ? [lab.name, text, params, columns] : undefined);
  const judgement = text.trim() && !job.error ? job.latest : undefined;
  const onText = (text: string): void => {
    setFault(undefined);
    onPrintout({ text, columns: [] });
  };
  // In an assignment, the right answer is not given in exchange for a guess at it.
  const secret = !onParams && judgement?.verdict !== "correct" && judgement?.verdict !== "mistake";
  const tellsAnswer = secret && (judgement?.difference?.step ?? 0) >= (finished?.report.steps ?? 0) - 1;
  const long = text.length > MOST_SHOWN;
  const plain = lab.name === "box" ? ["speed", "friction"] : [];
  return (
    <main
      class="screen lab check"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer?.files.length) event.preventDefault();
        readFiles(event.dataTransfer?.files, { onText, onError: setFault });
      }}
    >
      <div class="panel">
        {children}
        <label class="printout">
          Paste or drop what your program printed
          <textarea
            class="code"
            wrap="off"
            spellcheck={false}
            readOnly={long}
            value={long ? `${text.slice(0, 2000)}\n… and ${count(text.length - 2000, "more character")}` : text}
            onInput={({ currentTarget }) => onText(currentTarget.value)}
            onPaste={(event) => {
              const pasted = event.clipboardData?.getData("text") ?? "";
              if (!long && pasted.length < MOST_SHOWN) return;
              event.preventDefault();
              onText(pasted);
            }}
          />
        </label>
        <div class="row actions">
          <FileButton onText={onText} onError={setFault}>
            Choose a file
          </FileButton>
          <Button disabled={!text} onClick={() => onText("")}>
            Clear
          </Button>
        </div>
        <Settings fields={fields} params={params} problems={finished?.report.problems ?? []} onParams={onParams}>
          {plain.map((name) => (
            <NumberField key={name} name={name} />
          ))}
          <MoreFields
            title="The numbers that it uses"
            names={fields.map(({ name }) => name).filter((name) => !plain.includes(name))}
          >
            <ChoiceField name="method" label="Method" options={[["", "The lesson’s"], ...METHODS]} />
          </MoreFields>
        </Settings>
      </div>
      <div class="stage">
        <section class="card text" aria-label="Verdict" aria-busy={Boolean(text.trim()) && !job.done}>
          <Fault>{fault ?? job.error}</Fault>
          {judgement ? (
            <>
              <Verdict
                judgement={tellsAnswer ? { ...judgement, difference: undefined } : judgement}
                lab={lab}
                dt={finished?.report.dt ?? 0}
              />
              {judgement.count > 0 && (
                <Reading
                  lab={lab.name}
                  judgement={judgement}
                  experiment={secret ? undefined : finished?.experiment}
                  onColumns={(columns) => onPrintout({ text, columns })}
                />
              )}
            </>
          ) : (
            <div class="message">
              <h2>Is your program right?</h2>
              <p>
                Paste what it printed, from any language: a table of steps, some of them, or just the final answer. You
                get a verdict at once, and a hint if something is wrong. Nothing leaves this device.
              </p>
              {onParams && !text && <Button onClick={() => example(lab).then(onText)}>Try an example</Button>}
            </div>
          )}
        </section>
      </div>
    </main>
  );
}

/** The first steps of a program that forgot something. */
function example({ name }: LabDefinition): Promise<string> {
  const wrong: Params = name === "box" ? { method: "euler" } : { drag: "0" };
  return withExperiment(name, wrong, ({ experiment }) => experiment.csv(0, 90));
}
