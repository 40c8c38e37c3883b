import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FileButton } from "../share/FileButton";
import { checkSize } from "../share/files";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { Fault, TextField } from "../shared/controls";
import { download } from "../shared/download";
import { hashOf } from "../shared/route";
import { useSignal } from "../shared/signal";
import { csvOf, expectedId, handInsIn, mark, noteOn, type Row } from "./marking";
import { handInDesk } from "./saved";

/** Rows that have been marked, by their hand-in. */
const marked = new Map<string, Row>();

/** How long marking may hold the page at a time, in milliseconds. */
const SLICE = 30;

/** Marks as many as there is time for, so that a whole year's hand-ins never hold up the page. */
async function markSome(codes: string[]): Promise<void> {
  const until = performance.now() + SLICE;
  for (const code of codes) {
    marked.set(code, await mark(code));
    if (performance.now() > until) return;
  }
}

function HandInRow({ row, note }: { row: Row; note: string }): VNode {
  return useMemo(
    () => (
      <tr>
        <td>{row.name}</td>
        <td>{row.score}</td>
        <td>
          {row.summary} {row.race && <a href={hashOf("race", { c: row.race, replay: "1" })}>Replay</a>}{" "}
          <span class="bad">{note}</span>
          {row.written.map((text, at) => text && <p key={at} class="written">{`${at + 1}. ${text}`}</p>)}
        </td>
      </tr>
    ),
    [row, note],
  );
}

/** A table of the hand-ins that have been pasted. `linked` is one that came in the address. */
export function HandIns({ ownId, linked }: { ownId: string; linked?: string }): VNode {
  const desk = handInDesk();
  const codes = useSignal(desk);
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState<string>();
  const [cleared, setCleared] = useState<string[]>([]);
  const [, redraw] = useState<object>();
  const add = (text: string): void => {
    const { value: found = [], error } = attempt(() => checkSize(text.length) ?? handInsIn(text));
    setFault(
      error ?? (found.length ? undefined : "There is no hand-in here. Each one holds a code that starts with VLW."),
    );
    if (found.length === 0) return;
    desk.save([...new Set([...desk.value, ...found])]);
    setPasted("");
  };
  useEffect(() => {
    if (linked !== undefined) add(linked);
  }, [linked]);
  const unmarked = codes.filter((code) => !marked.has(code));
  useEffect(() => {
    if (unmarked.length > 0) markSome(unmarked).then(() => redraw({}));
  }, [unmarked[0]]);
  const distinct = new Map<string, Row>();
  for (const code of codes) {
    const row = marked.get(code);
    if (row) distinct.set(row.fault ? code : JSON.stringify(row), row);
  }
  const rows = [...distinct].sort(([, a], [, b]) => a.name.localeCompare(b.name) || (b.score ?? -1) - (a.score ?? -1));
  const expected = expectedId([...distinct.values()], ownId);
  const swap = (): void => {
    desk.save(codes.length ? [] : cleared);
    setCleared(codes);
  };
  return (
    <>
      <TextField label="Paste any number of hand-in links" rows={3} value={pasted} onChange={setPasted} />
      <div class="row">
        <Button primary disabled={!pasted.trim()} onClick={() => add(pasted)}>
          Add
        </Button>
        <FileButton multiple onText={add} onError={setFault}>
          Choose files
        </FileButton>
        <span class="grow" />
        <Button
          icon="download"
          disabled={rows.length === 0 || unmarked.length > 0}
          onClick={() =>
            download(
              "hand-ins.csv",
              csvOf(
                rows.map(([, row]) => row),
                expected,
              ),
            )
          }
        >
          CSV
        </Button>
        <Button disabled={codes.length + cleared.length === 0} onClick={swap}>
          {codes.length === 0 && cleared.length > 0 ? "Undo clear" : "Clear"}
        </Button>
      </div>
      <Fault>{fault}</Fault>
      {rows.length > 0 && (
        <table class="hand-ins">
          <thead>
            <tr>
              <th>Name</th>
              <th>Score</th>
              <th>Work</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([key, row]) => (
              <HandInRow key={key} row={row} note={noteOn(row, expected)} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
