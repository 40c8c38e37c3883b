// From pasted hand-ins to the rows of the teacher's table.
import { QUESTIONS } from "../lab/questions/experiments";
import { attempt, messageOf } from "../shared/attempt";
import { type HandIn, idOf, openHandIn } from "../task/assignment";
import { type Grade, grade } from "../task/grade";

export interface Row extends Partial<Grade> {
  name: string;
  /** Which assignment it is for, and that one's title. */
  id?: string;
  title?: string;
  written: string[];
  fault?: string;
}

/** Each hand-in in a text, with whatever follows it up to the next. */
export function handInsIn(text: string): string[] {
  return text.match(/VLW\d(?:(?!VLW\d)[\w\s>])*/g)?.map((code) => code.replace(/[\s>]/g, "")) ?? [];
}

function writtenAnswers({ work }: HandIn): string[] {
  return QUESTIONS.map(({ predictions }, index) => {
    const { prediction = -1, text = "" } = work.questions[index] ?? {};
    return [predictions[prediction] && `[${predictions[prediction]}]`, text].filter(Boolean).join(" ");
  });
}

export async function mark(code: string): Promise<Row> {
  const { value: handIn, error } = attempt(() => openHandIn(code));
  if (!handIn) return { name: "", written: [], fault: error };
  const { assignment, work } = handIn;
  const graded = await grade(assignment, work, work.name).catch((error) => ({ fault: messageOf(error) }));
  return { name: work.name, id: idOf(assignment), title: assignment.title, written: writtenAnswers(handIn), ...graded };
}

/** The assignment that these rows are meant for: the teacher's own if any is, and otherwise the commonest. */
export function expectedId(rows: Row[], own: string): string | undefined {
  const votes = (id?: string): number =>
    id === own ? rows.length + 1 : id ? rows.filter((row) => row.id === id).length : 0;
  return [...new Set(rows.map(({ id }) => id))].sort((a, b) => votes(b) - votes(a))[0];
}

export function noteOn({ fault, id, title }: Row, expected: string | undefined): string {
  return fault ?? (id === expected ? "" : `For a different assignment${title ? `: ${title}` : ""}`);
}

/** A spreadsheet would run a cell that begins like a formula, so such a cell gets an apostrophe. */
function cell(value: string | number | undefined): string {
  return typeof value === "string"
    ? `"${value.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`
    : String(value ?? "");
}

export function csvOf(rows: Row[], expected: string | undefined): Blob {
  const lines = [
    ["Name", "Score", "Result", "Note", ...QUESTIONS.map(({ title }) => title)],
    ...rows.map((row) => [row.name, row.score, row.summary, noteOn(row, expected), ...row.written]),
  ];
  // Without a byte order mark, Excel misreads accented names.
  return new Blob(["\ufeff", ...lines.map((line) => `${line.map(cell).join()}\r\n`)], { type: "text/csv" });
}
