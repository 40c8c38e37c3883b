import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CourseView, withoutNames } from "../core";
import { Button } from "../shared/Button";
import { Choice, Toggle } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { download, fileName } from "../shared/download";
import { print } from "../shared/print";
import { LinkBox } from "./LinkBox";
import { raceLink, shareable } from "./links";
import { printedSquare, SMALLEST_SQUARE } from "./TrackPrintout";
import { saveTrackFile } from "./trackFile";

interface Props {
  course: CourseView;
  /** The code of a race on it that has begun. */
  race?: string;
  onClose: () => void;
}

/** A track or a race as a link, a QR code, a file or paper. */
export function ShareDialog({ course, race, onClose }: Props): VNode {
  const [withMoves, setWithMoves] = useState(false);
  const [withNames, setWithNames] = useState(false);
  const raceCode = withMoves && race ? (withNames ? race : withoutNames(race)) : undefined;
  const square = printedSquare(course.track);
  const save = (): Promise<void> =>
    raceCode
      ? download(fileName(`${course.track.name} race`, "txt"), new Blob([raceCode], { type: "text/plain" }))
      : saveTrackFile(course);
  return (
    <Dialog title="Share or print" onClose={onClose}>
      {race && (
        <Choice
          unlabelled
          label="What to share"
          options={[
            [false, "The track and its rules"],
            [true, "This race, with its moves"],
          ]}
          value={withMoves}
          onChange={setWithMoves}
        />
      )}
      {withMoves && (
        <Toggle checked={withNames} onChange={setWithNames}>
          Include the players’ names
        </Toggle>
      )}
      <LinkBox {...shareable(raceCode ?? course.code)}>
        <Button icon="download" onClick={save}>
          Save file
        </Button>
        <Button onClick={() => print(raceLink(course.code))}>Print track</Button>
      </LinkBox>
      {square < SMALLEST_SQUARE && (
        <p class="note">
          This sheet is so large that its squares print only {square.toFixed(1)} mm wide: too small to draw in.
        </p>
      )}
    </Dialog>
  );
}
