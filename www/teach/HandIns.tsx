import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../share/FileButton";
import { checkSize } from "../share/links";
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
  // One at a time, so that a whole year's hand-ins never hold up the page.
  const next = codes.find((code) => !marked.has(code));
  useEffect(() => {
    if (next) mark(next).then((row) => redraw(marked.set(next, row).keys()));
  }, [next]);
  const distinct = new Map(
    codes.flatMap((code) => marked.get(code) ?? []).map((row, index) => [row.fault ? index : JSON.stringify(row), row]),
  );
  const rows = [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name) || (b.score ?? -1) - (a.score ?? -1));
  const expected = expectedId(rows, ownId);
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
          disabled={rows.length === 0 || Boolean(next)}
          onClick={() => download("hand-ins.csv", csvOf(rows, expected))}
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
            {rows.map((row, index) => (
              <tr key={index}>
                <td>{row.name}</td>
                <td>{row.score}</td>
                <td>
                  {row.summary} {row.race && <a href={hashOf("race", { c: row.race })}>Replay</a>}{" "}
                  <span class="bad">{noteOn(row, expected)}</span>
                  {row.written.map((text, at) => text && <p key={at} class="written">{`${at + 1}. ${text}`}</p>)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
