import type { VNode } from "preact";
import { labNamed } from "../lab/labs";
import { Choice } from "../shared/controls";
import { Desk } from "../shared/desk";
import { once } from "../shared/once";
import { type Route, setParams } from "../shared/route";
import { checkShape } from "../shared/shape";
import { useSignal } from "../shared/signal";
import { Shelf } from "../shared/storage";
import { Checking, NO_PRINTOUT, type Printout } from "./Checking";

/** A longer printout would crowd other work out of storage, and the program can print it again. */
const LONGEST_KEPT = 200_000;

const printouts = new Shelf<Printout>("printout", (printout) => checkShape(NO_PRINTOUT, printout));
const printoutDesk = once(() => new Desk(printouts, () => NO_PRINTOUT));

export function CheckScreen({ route: { params } }: { route: Route }): VNode {
  const desk = printoutDesk();
  const lab = labNamed(params.lab);
  return (
    <Checking
      lab={lab}
      params={params}
      onParams={(next) => setParams("check", next)}
      printout={useSignal(desk)}
      onPrintout={(printout) => (printout.text.length > LONGEST_KEPT ? desk.set(printout) : desk.save(printout))}
    >
      <Choice
        label="My program is the"
        options={[
          ["box", "Box"],
          ["rocket", "Rocket"],
        ]}
        value={lab.name}
        onChange={(name) => setParams("check", { lab: name })}
      />
    </Checking>
  );
}
