import { BOX } from "../box/box";
import { ROCKET } from "../rocket/rocket";
import type { LabDefinition } from "./definition";

/** The lab with this name in a link. Anything but the box is the rocket. */
export function labNamed(name: string | undefined): LabDefinition {
  return name?.toLowerCase() === "box" ? BOX : ROCKET;
}
