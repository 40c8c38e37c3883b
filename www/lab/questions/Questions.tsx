import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useOwned } from "../../core/useOwned";
import { PlotCard } from "../../plot/PlotCard";
import { Button } from "../../shared/Button";
import { Choice, TextField } from "../../shared/controls";
import { print, usePrintout } from "../../shared/print";
import { hashOf } from "../../shared/route";
import { type Answer, BLANK_ANSWER, carryOut, QUESTIONS, type Question } from "./experiments";
import { LabReport } from "./LabReport";

function Finding({ question, dial }: { question: Question; dial: number }): VNode {
  const { drawings, explanation } = useOwned(() => carryOut(question, dial), [question, dial]);
  return (
    <>
      <div class="plots">
        {drawings.map((drawing, index) => (
          <PlotCard key={question.figures[index]} name={question.figures[index] ?? ""} drawing={drawing} />
        ))}
      </div>
      <p>{explanation}</p>
    </>
  );
}

interface Props {
  first: number;
  name: string;
  answers: Answer[];
  onAnswers: (answers: Answer[]) => void;
  onName?: (name: string) => void;
  /** Takes the answers, and keeps the experiments and their explanations back. */
  withheld?: boolean;
}

/** Predict and explain first. Then run the experiment, and read why. */
export function Questions({ first, name, answers, onAnswers, onName, withheld }: Props): VNode {
  const [index, setIndex] = useState(first);
  const [dials, setDials] = useState(QUESTIONS.map(({ dial }) => dial[1]));
  const [question, answer, dial] = [QUESTIONS[index] as Question, answers[index] ?? BLANK_ANSWER, dials[index] ?? 0];
  const [dialLabel, , least, greatest] = question.dial;
  const set = (change: Partial<Answer>): void =>
    onAnswers(QUESTIONS.map((_, at) => (at === index ? { ...answer, ...change } : (answers[at] ?? BLANK_ANSWER))));
  usePrintout(() => <LabReport name={name} answers={answers} />);
  return (
    <div class="stack">
      <Choice
        unlabelled
        label="Question"
        options={QUESTIONS.map(({ title }, at) => [at, `${at + 1}. ${title}`])}
        value={index}
        onChange={setIndex}
      />
      <h3>{question.prompt}</h3>
      {answer.ran ? (
        <p class={answer.prediction === question.right ? "praise" : "note"}>
          You predicted: {question.predictions[answer.prediction]}.{" "}
          {answer.prediction === question.right ? "The experiment agrees." : "The experiment shows something else."}
        </p>
      ) : (
        <Choice
          label="Your prediction"
          options={question.predictions.map((text, at) => [at, text])}
          value={answer.prediction}
          onChange={(prediction) => set({ prediction })}
        />
      )}
      <TextField
        label="Explain your thinking"
        rows={2}
        maxLength={800}
        value={answer.text}
        onChange={(text) => set({ text })}
      />
      {answer.ran && <Finding key={index} question={question} dial={dial} />}
      {answer.ran && onName && (
        <p class="row">
          Every step is in the lab’s table:
          {question.runs(String(dial)).map(([label, params]) => (
            <a key={label} href={hashOf(question.lab, params)} target="_blank" rel="noopener">
              {label}
            </a>
          ))}
        </p>
      )}
      <div class="row ends">
        {answer.ran ? (
          <label class="grow">
            {dialLabel}: {dial}
            <input
              type="range"
              min={least}
              max={greatest}
              step={0.1}
              value={dial}
              onInput={({ currentTarget }) =>
                setDials(dials.map((old, at) => (at === index ? currentTarget.valueAsNumber : old)))
              }
            />
          </label>
        ) : (
          !withheld && (
            <Button primary disabled={answer.prediction < 0 || !answer.text.trim()} onClick={() => set({ ran: true })}>
              Run the experiment
            </Button>
          )
        )}
        <div class="row ends apart">
          {onName && <TextField label="Name on the report" maxLength={40} value={name} onChange={onName} />}
          <Button onClick={() => print()}>Print lab report</Button>
        </div>
      </div>
    </div>
  );
}
