import type { FunctionComponent } from "preact";
import type { Figure, LabName, Report, Results } from "../core";
import type { Viewpoint } from "./FreeBody";
import type { Finished } from "./useExperiment";

export interface SceneProps extends Finished {
  step: number;
  /** Leaves out the numbers that a student is asked to work out. */
  secret?: boolean;
}

/** All that differs between the box's screen and the rocket's. */
export interface LabDefinition {
  name: LabName;
  title: string;
  /** The first is the one that the methods are compared on. */
  figures: [Figure, ...Figure[]];
  /** The component that the working opens on. */
  axis: number;
  /** The follow-up question that belongs to it. */
  question: number;
  viewpoint: (results?: Results) => Viewpoint;
  Scene: FunctionComponent<SceneProps>;
  Results: FunctionComponent<{ report?: Report }>;
  Fields: FunctionComponent;
}
