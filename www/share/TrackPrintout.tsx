import type { VNode } from "preact";
import { Paper } from "../board/Paper";
import type { CourseView } from "../core";
import { HowToPlay } from "../race/RulesForm";
import type { Size } from "../shared/useSize";
import { isHosted, raceLink } from "./links";
import { LONGEST_QR, QrCode } from "./QrCode";

/** The room for the sheet on a landscape page of both A4 and Letter, in millimetres. */
const ROOM: Size = { width: 250, height: 168 };
const LARGEST_SQUARE = 8;
/** A smaller square, in millimetres, is too small for a pencil. */
export const SMALLEST_SQUARE = 2.5;
/** Room for the numbers along the sheet's edges, in millimetres. */
const EDGE = 6;
const RECORD_ROWS = 18;

/** How wide a square prints, in millimetres. */
export function printedSquare({ width, height }: Size): number {
  return Math.min(ROOM.width / width, ROOM.height / height, LARGEST_SQUARE);
}

function upTo(count: number): number[] {
  return [...Array(Math.floor(count)).keys()];
}

/** Two sides of paper: the track, then the rules and an empty record for four players. */
export function TrackPrintout({ course: { track, rules, code } }: { course: CourseView }): VNode {
  const square = printedSquare(track);
  const [width, height] = [track.width * square + EDGE + 3, track.height * square + EDGE];
  const every = square < 1.5 ? 25 : 5;
  const link = raceLink(code);
  return (
    <div class="landscape">
      <h1>{track.name || "Vector race"}</h1>
      <svg
        class="paper"
        width={`${width}mm`}
        height={`${height}mm`}
        viewBox={`${-EDGE} ${EDGE - height - 1} ${width} ${height}`}
        aria-hidden="true"
      >
        <g transform={`scale(${square} ${-square})`}>
          <Paper layout={track} />
        </g>
        {upTo(track.width / every + 1).map((mark) => (
          <text key={mark} x={mark * every * square} y={4}>
            {mark * every}
          </text>
        ))}
        {upTo(track.height / every).map((mark) => (
          <text key={mark} x={-3} y={1 - (mark + 1) * every * square}>
            {(mark + 1) * every}
          </text>
        ))}
      </svg>
      <div class="rules">
        <div>
          <h2>Rules</h2>
          <HowToPlay rules={rules} />
        </div>
        {isHosted() && link.length <= LONGEST_QR && <QrCode text={link} />}
      </div>
      <div class="records">
        {upTo(4).map((player) => (
          <table key={player}>
            <caption>Name:</caption>
            <tbody>
              <tr>
                {upTo(4).map((column) => (
                  <th key={column}>{column % 2 ? "Velocity" : "Move"}</th>
                ))}
              </tr>
              {upTo(RECORD_ROWS).map((row) => (
                <tr key={row}>
                  {upTo(4).map((column) => (
                    <td key={column}>
                      {column % 2 ? "(\u2003\u2002,\u2003\u2002)" : row + 1 + (column / 2) * RECORD_ROWS}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </div>
  );
}
