import type { VNode } from "preact";
import { useOwned } from "../../core/useOwned";
import { PlotSvg } from "../../plot/PlotSvg";
import { type Answer, BLANK_ANSWER, carryOut, QUESTIONS, type Question } from "./experiments";

/** The room for one question's plots, in pixels. Paper cannot be measured before it is printed. */
const ROOM = { width: 660, height: 190 };

function PrintedFinding({ question }: { question: Question }): VNode {
  const { drawings, explanation } = useOwned(() => carryOut(question, question.dial[1]), [question]);
  const [width, height] = [ROOM.width / drawings.length - 8, ROOM.height];
  return (
    <>
      <div class="row">
        {drawings.map((drawing, index) => (
          <div key={index} class="card drawing plot" style={{ width: `${width}px`, height: `${height}px` }}>
            <PlotSvg plot={drawing.draw(width, height)} />
          </div>
        ))}
      </div>
      <p>{explanation}</p>
    </>
  );
}

/** The questions, the answers and the plots, on paper. */
export function LabReport({ name, answers }: { name: string; answers: Answer[] }): VNode {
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
            {ran && <PrintedFinding question={question} />}
          </section>
        );
      })}
    </div>
  );
}
