import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Fold } from "../shared/controls";

/** Newton's three laws, each with a link that sets up its demonstration. */
export function Laws(): VNode {
  const list = useRef<HTMLOListElement>(null);
  // A demonstration unfolds its settings above the laws, which would push them out of view.
  useLayoutEffect(() => {
    if (list.current?.contains(document.activeElement)) list.current.scrollIntoView({ block: "nearest" });
  });
  return (
    <Fold title="Newton’s three laws">
      <ol class="how" ref={list}>
        <li>
          With no net force, velocity does not change: what is still stays still, and what moves keeps going.{" "}
          <a href="#/box?friction=0">Slide without friction</a>
        </li>
        <li>
          A net force gives an acceleration the same way, a = F / m. Twice the mass gets half as much.{" "}
          <a href="#/box?speed=0&friction=0&push=4&mass=2&duration=3">Push a 2 kg box</a>
        </li>
        <li>
          Forces come in pairs. When one body pushes on another, the other pushes back just as hard the opposite way.{" "}
          <a href="#/box?speed=0&push=7&duration=3&partners=1">See the pairs</a>
        </li>
      </ol>
    </Fold>
  );
}
