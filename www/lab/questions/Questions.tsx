import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Choice, TextField } from "../../shared/controls";
import { PlotSvg } from "../../shared/PlotSvg";
import { print, usePrintout } from "../../shared/print";
import { hashOf } from "../../shared/route";
import { useSize } from "../../shared/useSize";
import { carryOut, QUESTIONS, type Question } from "./experiments";

/** A student's work on one question. */
export interface Answer {
  /** Which prediction was chosen, or −1. */
  prediction: number;
  text: string;
  /** Whether the experiment has been run. The prediction stands from then on. */
  ran: boolean;
}

export const BLANK_ANSWER: Answer = { prediction: -1, text: "", ran: false };
const PLOT_HEIGHT = 190;

function Finding({ question, dial, width }: { question: Question; dial: number; width: number }): VNode {
  const each = Math.floor(width / question.figures.length) - 8;
  const { plots, explanation } = useMemo(() => carryOut(question, dial, each, PLOT_HEIGHT), [question, dial, each]);
  return (
    <>
      <div class="row">
        {plots.map((plot) => (
          <div
            key={plot.summary.split(".")[0]}
            class="card drawing plot"
            style={{ width: `${each}px`, height: `${PLOT_HEIGHT}px` }}
          >
            <PlotSvg plot={plot} />
          </div>
        ))}
      </div>
      <p>{explanation}</p>
    </>
  );
}

function LabReport({ name, answers }: { name: string; answers: Answer[] }): VNode {
  return (
    <div class="report stack">
      <h1>Force and motion: lab report</h1>
      <p>Name: {name}</p>
      {QUESTIONS.map((question, index) => {
        const { prediction, text, ran } = answers[index] ?? BLANK_ANSWER;
        return (
          <section key={question.title} class="stack">
            <h2>
              {index + 1}. {question.prompt}
            </h2>
            <p>My prediction: {question.predictions[prediction]}</p>
            <p class="written">My answer: {text}</p>
            {ran && <Finding question={question} dial={question.dial[1]} width={660} />}
          </section>
        );
      })}
    </div>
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
  const [box, { width }] = useSize();
  const [question, answer, dial] = [QUESTIONS[index] as Question, answers[index] ?? BLANK_ANSWER, dials[index] ?? 0];
  const [dialLabel, , least, greatest] = question.dial;
  const set = (change: Partial<Answer>): void =>
    onAnswers(QUESTIONS.map((_, at) => (at === index ? { ...answer, ...change } : (answers[at] ?? BLANK_ANSWER))));
  usePrintout(() => <LabReport name={name} answers={answers} />);
  return (
    <div class="stack" ref={box}>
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
      {answer.ran && width > 0 && <Finding question={question} dial={dial} width={width} />}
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
        <span class="grow" />
        {onName && <TextField label="Name on the report" maxLength={40} value={name} onChange={onName} />}
        <Button onClick={() => print()}>Print lab report</Button>
      </div>
    </div>
  );
}
