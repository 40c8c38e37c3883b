import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing } from "../core";
import { Button } from "../shared/Button";
import { useSize } from "../shared/useSize";
import { savePlot } from "./image";
import { type Cursor, PlotCursor, useOwnCursor } from "./PlotCursor";
import { PlotSvg } from "./PlotSvg";
import { PlotTable } from "./PlotTable";

interface Props {
  /** What the plot is called, in lower case: "height". */
  name: string;
  drawing: Drawing;
  /** A cursor that other views share. Without one, the plot has its own, which visits every line. */
  cursor?: Cursor;
}

/** A plot that fills its card, with a cursor, a table and an image to save. It is drawn once for each change. */
export function PlotCard({ name, drawing, cursor: shared }: Props): VNode {
  const [box, { width, height }] = useSize();
  const [tabled, showTable] = useState(false);
  const plot = useMemo(() => (width > 0 ? drawing.draw(width, height) : undefined), [drawing, width, height]);
  const own = useOwnCursor(shared ? undefined : drawing);
  const cursor = shared ?? own;
  const picture = useMemo(() => plot && <PlotSvg plot={plot} />, [plot]);
  const tools = useMemo(
    () => (
      <div class="tools">
        <Button icon="table" label={`Show the ${name} plot as a table`} onClick={() => showTable(true)} />
        <Button
          icon="download"
          label={`Save the ${name} plot as an image`}
          onClick={() => savePlot(box.current, name)}
        />
      </div>
    ),
    [name],
  );
  return (
    <div class="card drawing plot" ref={box}>
      {picture}
      {plot && cursor && <PlotCursor plot={plot} cursor={cursor} />}
      {tools}
      {plot && tabled && <PlotTable plot={plot} drawing={drawing} onClose={() => showTable(false)} />}
    </div>
  );
}
