import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { labLayout, type Problem, viewCourse, withRules } from "../core";
import { labNamed } from "../lab/labs";
import { Settings } from "../lab/settings";
import { MODES } from "../race/PlayControls";
import { RulesForm } from "../race/RulesForm";
import { TrackPicker } from "../race/TrackPicker";
import { Choice, TextField, Toggle } from "../shared/controls";
import type { Assignment } from "../task/assignment";

type Switch = { [Name in keyof Assignment]: Assignment[Name] extends boolean ? Name : never }[keyof Assignment];

interface Props {
  form: Assignment;
  problems: Problem[];
  set: (change: Partial<Assignment>) => void;
}

export function AssignmentForm({ form, problems, set }: Props): VNode {
  const course = useMemo(() => viewCourse(form.course), [form.course]);
  const lab = labNamed(form.lab);
  const toggle = (name: Switch, label: string): VNode => (
    <Toggle checked={form[name]} onChange={(on) => set({ [name]: on })}>
      {label}
    </Toggle>
  );
  return (
    <div class="setup">
      <div class="stack">
        <Choice<Assignment["activity"]>
          unlabelled
          label="Activity"
          options={[
            ["race", "A race"],
            ["lab", "A lab"],
            ["check", "A program check"],
          ]}
          value={form.activity}
          onChange={(activity) => set({ activity })}
        />
        {form.activity === "race" ? (
          <TrackPicker chosen={course} onChoose={({ code }) => set({ course: code })} />
        ) : (
          <>
            <Choice
              label="Lab"
              options={[
                ["box", "Box"],
                ["rocket", "Rocket"],
              ]}
              value={lab.name}
              onChange={(lab) => set({ lab, params: {} })}
            />
            <Settings
              fields={labLayout(lab.name).fields}
              params={form.params}
              problems={problems}
              onParams={(params) => set({ params })}
            >
              <lab.Fields />
            </Settings>
          </>
        )}
      </div>
      <div class="stack">
        <TextField label="Title" maxLength={100} value={form.title} onChange={(title) => set({ title })} />
        <TextField
          label="Instructions"
          rows={3}
          maxLength={2000}
          value={form.instructions}
          onChange={(instructions) => set({ instructions })}
        />
        {form.activity === "race" ? (
          <>
            <Choice
              unlabelled
              label="Way to play"
              options={[...MODES, ["", "Either"]]}
              value={form.mode}
              onChange={(mode) => set({ mode })}
            />
            {toggle("hints", "Allow hints and the review")}
            {toggle("undo", "Allow undo")}
            <RulesForm
              rules={course.rules}
              circuit={course.circuit}
              onChange={(rules) => set({ course: withRules(course.code, rules) })}
            />
          </>
        ) : (
          toggle("vary", "Give each student different numbers")
        )}
        {form.activity === "lab" && (
          <>
            {toggle("byHand", "Ask for one step by hand (scored)")}
            {toggle("questions", "Ask the three follow-up questions")}
            {toggle("answers", `Show results and explanations${form.byHand ? ", once that step is right" : ""}`)}
            {!form.byHand && !form.vary && toggle("free", "Let students change the settings")}
          </>
        )}
      </div>
    </div>
  );
}
