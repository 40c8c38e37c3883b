import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { Label, Paper, polyline } from "../board/Paper";
import { ReachMark } from "../board/ReachMark";
import type { Advice, DraftView, Edit, Reach } from "../core";
import { Button } from "../shared/Button";
import { tuple } from "../shared/format";
import { type Tool, usePen } from "./usePen";

interface Props {
  draft: DraftView;
  tool: Tool;
  width: number;
  advice: Advice[];
  reach?: Reach;
  onEdit: (edit: Edit) => void;
  /** Called now and then with the edit that is under way, and with nothing when there is none. */
  onPending: (edit?: Edit) => void;
}

/** How often a stroke is checked for problems while it is drawn, in milliseconds. */
const CHECK_EVERY = 300;

/** The sheet with the pen on it. A stroke redraws only this, and not the panel. */
export function DrawBoard({ draft, tool, width, advice, reach, onEdit, onPending }: Props): VNode {
  const pen = usePen(tool, width, draft, onEdit);
  const { path, pointwise, cursor } = pen;
  const paper = useMemo(() => <Paper layout={draft} />, [draft]);
  const pending = useRef(pen.pending);
  pending.current = pen.pending;
  const drawing = path.length > 0;
  useEffect(() => {
    if (!drawing) return onPending();
    const timer = setInterval(() => onPending(pending.current), CHECK_EVERY);
    return () => clearInterval(timer);
  }, [drawing]);

  const overlay =
    drawing && pointwise ? (
      <div class="float top">
        <Button primary onClick={pen.end}>
          Done
        </Button>
        <Button onClick={pen.takeBack}>Remove last point</Button>
      </div>
    ) : (
      !drawing &&
      draft.walls.length === 0 && (
        <p class="float top">Draw the road in one stroke. End where you began for a circuit.</p>
      )
    );
  return (
    <Board
      sheet={draft}
      label="Drawing sheet. In focus mode, the arrow keys move the pen, Space adds a point, and Enter ends the line."
      focus={cursor}
      overlay={overlay}
      {...pen.board}
    >
      {paper}
      {reach && <ReachMark reach={reach} />}
      <g class="pen">
        {tool === "road" && (
          <path class="stroke wide" stroke-width={width} d={polyline([...path, ...path.slice(-1)])} />
        )}
        <path class="stroke" d={polyline(pointwise && cursor ? [...path, cursor] : path)} />
        {pointwise && <path class="stroke points" d={path.map((point) => `M${point}h0`).join("")} />}
        {cursor && (
          <>
            <circle class="pencil" cx={cursor[0]} cy={cursor[1]} r={0.44} />
            <Label at={[cursor[0], cursor[1] + 1.2]} size={0.8}>
              {tuple(cursor)}
            </Label>
          </>
        )}
      </g>
      {advice.map(
        ({ at }, index) =>
          at && (
            <g key={index} class="problem">
              <circle cx={at[0]} cy={at[1]} r={1.8} />
              <Label at={[at[0] + 1.5, at[1] + 1.5]} size={1.3}>
                {index + 1}
              </Label>
            </g>
          ),
      )}
    </Board>
  );
}
