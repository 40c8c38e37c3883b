use serde_json::json;
use vector_lab::{
    input::Value,
    motion::{
        LabName, Rocket, Run,
        check::{Judgement, Need, Reading, Role, Slip, Verdict, check},
    },
};

use crate::{
    fuzz::{fuzz, scramble_text},
    support::{cases, fixture, settings},
};

fn judged(lab: LabName, text: &str) -> Judgement {
    check(lab, text, &Value::Missing, &[]).unwrap()
}

fn printouts() -> Vec<(serde_json::Value, String)> {
    let with_text = |case: serde_json::Value| {
        (case.clone(), fixture(&format!("cases/printouts/{}", case["file"].as_str().unwrap())))
    };
    cases("printouts/index.json").into_iter().map(with_text).collect()
}

#[test]
fn reference_printouts() {
    for (case, text) in printouts() {
        let judgement = judged(LabName::Rocket, &text);
        let causes: Vec<_> = case.get("cause").into_iter().collect();
        assert_eq!(
            (json!(judgement.verdict), json!(judgement.causes)),
            (case["verdict"].clone(), json!(causes)),
            "{}",
            case["file"]
        );
    }
}

/// Every 25th step of a rocket, each written by `row` from the step, t, x, y, z and vx, vy, vz.
fn table(settings: &Value, row: impl Fn(u32, [f64; 7]) -> String) -> String {
    let run = Run::to_end(Rocket::new(settings).unwrap().scenario().unwrap()).unwrap();
    let line = |s: vector_lab::motion::Sample| {
        let ([x, y, z], [vx, vy, vz]) = (s.position.to_array(), s.velocity.to_array());
        row(s.step, [s.time, x, y, z, vx, vy, vz]) + "\n"
    };
    run.samples_from(0).step_by(25).chain([*run.last()]).map(line).collect()
}

type Format = (&'static str, fn(u32, [f64; 7]) -> String);

const FORMATS: &[Format] = &[
    ("", |_, [t, x, y, z, ..]| format!("{t:.2} {x:.3} {y:.3} {z:.3}")),
    ("", |n, [t, x, y, z, vx, vy, vz]| format!("{n},{t},{x},{y},{z},{vx},{vy},{vz}")),
    ("", |_, [_, x, y, z, ..]| format!("({x:.3}, {y:.3}, {z:.3})")),
    ("", |_, [t, x, y, z, vx, vy, vz]| {
        format!("t = {t:.2} s  r = {x:.3}i + {y:.3}j + {z:.3}k m  v = {vx:.3} i + {vy:.3} j + {vz:.3} k")
            .replace("+ -", "- ")
    }),
    ("", |_, [_, x, y, z, ..]| format!("{x:.3}i {y:+.3}j {z:+.3}k")),
    ("", |_, [t, x, y, z, ..]| format!("{z:.4e}\t{x:.4e}\t{y:.4e}\t{t:.4e}\r")),
    ("Lab 3, 2027-01-02\n\nZ (M);TIME (S);Y (M);X (M)\n;;;\n", |_, [t, x, y, z, ..]| {
        format!("{z:.3};{t:.2};{y:.3};{x:.3}").replace('.', ",")
    }),
    ("\"t\",\"x\",\"y\",\"z\"\n", |_, [t, x, y, z, ..]| {
        format!("\"{t:.2}\",\"{x:.3}\",\"{y:.3}\",\"{z:.3}\"").replace('.', ",")
    }),
    (
        "mass = 0.0742 kg, dt = 0.02 s, burn time 1 s\n Step   Time [s]   X position   Y position   Height   Speed z\n------\n",
        |n, [t, x, y, z, _, _, vz]| {
            format!("{n:5} {t:10.2} {x:12.3} {y:12.3} {z:8.3} {vz:9.3}").replace('-', "−")
        },
    ),
    ("| t/s | pos_x | posY | zpos | energy |\n|---|---|---|---|---|\n", |n, [t, x, y, z, ..]| {
        format!("| {t} | {x:.2} | {y:.2} | {z:.2} | {} |", n * n)
    }),
    ("time position velocity\n", |_, [t, x, y, z, vx, vy, vz]| {
        format!("{t:.2} [{x:.3} {y:.3} {z:.3}] [{vx:.3} {vy:.3} {vz:.3}]")
    }),
    (",t,x,y,z\n", |n, [t, x, y, z, ..]| format!("{},{t},{x},{y},{z}", n / 25)),
    ("Rocket landing simulator\n", |n, [t, x, y, z, vx, vy, vz]| {
        format!(
            "Step {n}\nTime: {t:.2} s\nPosition: <{x:.3}, {y:.3}, {z:.3}>\nVelocity: <{vx:.2}, {vy:.2}, {vz:.2}>\n"
        )
    }),
    ("", |_, [t, x, y, z, ..]| format!("t={t:.2}s x={x:.3}m y={y:.3}m z={z:.3}m thrust=10")),
    ("", |_, [t, x, y, z, ..]| format!("{{\"t\":{t},\"pos\":{{\"x\":{x},\"y\":{y},\"z\":{z}}}}}")),
    ("", |_, [t, x, y, z, ..]| {
        format!("At {t:.2} seconds the rocket is at ({x:.3}; {y:.3}; {z:.3})").replace('.', ",")
    }),
    ("", |n, [_, x, y, z, ..]| format!("Step {}: {x:.3} {y:.3} {z:.3}", n + 1)),
];

#[test]
fn every_format_gets_the_same_verdict() {
    for (header, row) in FORMATS {
        for (settings, verdict, causes) in [
            (settings! {}, Verdict::Correct, &[][..]),
            (settings! {"drag": 0}, Verdict::Mistake, &[Slip::NoDrag]),
            (settings! {"mass": 0.0743}, Verdict::Unexplained, &[]),
        ] {
            let text = header.to_string() + &table(settings, row);
            let judgement = judged(LabName::Rocket, &text);
            // Bare positions with no clock might be anything, so a wrong one is not blamed on the program.
            let is_bare = text.starts_with('(') || text.starts_with("0.000i");
            let verdict = if verdict == Verdict::Unexplained && is_bare { Verdict::Unclear } else { verdict };
            assert_eq!((judgement.verdict, &judgement.causes[..]), (verdict, causes), "{}", &text[..300]);
        }
    }
}

#[test]
fn final_answers() {
    use {LabName::*, Verdict::*};
    for (lab, text, verdict) in [
        (
            Rocket,
            "Max height 228.6 m at t = 5.74 s\nLanded!\nElapsed time (s): 15.46\nPosition (x, y, z): 210.20 89.23 -0.29",
            Correct,
        ),
        (Rocket, "Landing at x = 210.195 m, y = 89.222 m, z = 0.000 m after 15.451 s (773 steps)", Correct),
        (Rocket, "15.44, 210.183, 89.217, 0.384", Correct),
        (Rocket, "210.203 89.226 -0.291 15.46", Correct),
        (Rocket, "15.46;210.203;89.226;(0.291)", Correct),
        (Rocket, "15.46;210.203;89.226;0.291-", Correct),
        (Rocket, "t = 15.46 s r =  210.203i +   89.226j -    0.291k", Correct),
        (Rocket, "t = 15.46 s r = 210.203î + 89.226ĵ − 0.291k\u{302}", Correct),
        (Rocket, "T = 15.46 R = 210.203*I + 89.226*J - 0.291*K", Correct),
        (Rocket, "t = 15.46 r = (210.203)i + (89.226)j + (-0.291)k", Correct),
        (Rocket, "t = 15.46 r = (210.203)i + (89.226)j - (0.291)k", Correct),
        (Rocket, "t = 15.46 r = 210.203i + 89.226j + 0.291k", Unexplained),
        (Rocket, "\x1b[1;32mLanded\x1b[0m at \x1b[1m(210.203, 89.226, -0.291)\x1b[0m after 15.46 s", Correct),
        (Rocket, "The rocket hit the ground at <1,328.753, 564.022, -0.207> after 23.54 s", Mistake),
        (Rocket, "Landung: t = 23,54 s bei (1.328,753; 564,022; -0,207)", Mistake),
        (Rocket, "The rocket landed at (162.132, 68.821, 228.608) after 5.74 s", Unexplained),
        (Rocket, "The rocket landed at (210.203, 89.226, -0.291) after 14.46 s", Unexplained),
        (Rocket, "Final position: (nan, nan, -inf) at t = 15.46", Unexplained),
        (Rocket, "Landed at (210, 89, 0) after 15 s", Unclear),
        (Rocket, "It landed after 15.46 s", Unclear),
        (Rocket, "t = 0 r = <0, 0, 0.2>", Unclear),
        (Rocket, "Hello, world", Unclear),
        (
            Box,
            "Enter initial speed (m/s): 5\nEnter coefficient of friction: 0.3\nThe box slid 4.2517 meters in 1.70 seconds.",
            Correct,
        ),
        (Box, "A box with speed 5 m/s and mu = 0.3 stops after 4.25 m (exact: 4.2517 m)", Correct),
        (Box, "Distance: 4,2512", Correct),
        (Box, "4.251700", Correct),
        (Box, "Answer: 4.2517", Correct),
        (Box, "v0 = 5 m/s, mu = 0.3 -> 4.252 m", Correct),
        (Box, "Distance = 4.3017 m", Mistake),
        (Box, "The box stopped after 41.667 m", Mistake),
        (Box, "The box stopped after 3.900 m", Unexplained),
        (Box, "Distance: 4.3 m", Unclear),
    ] {
        let judgement = judged(lab, text);
        assert_eq!(judgement.verdict, verdict, "{text} {:?} {:?}", judgement.need, judgement.causes);
    }
}

#[test]
fn the_reading_is_named() {
    let readings =
        |name: &str| judged(LabName::Rocket, &fixture(&format!("cases/printouts/{name}.txt"))).readings;
    assert_eq!(readings("as-written.csv"), []);
    assert_eq!(readings("g-9.81.semicolon-decimal-comma"), [Reading::OtherGravity]);
    assert_eq!(readings("burn-through-1s.console"), [Reading::OneMoreStep]);
    assert_eq!(readings("compass-heading.csv"), [Reading::CompassHeading]);
    assert_eq!(readings("forward-euler.semicolon-decimal-comma"), [Reading::Euler]);
}

#[test]
fn any_parameters_work_and_a_set_method_is_held_to() {
    let row = FORMATS[0].1;
    let windy = settings! {"windSpeed": 4, "dragPower": 2, "burnTime": 0.9, "dt": 0.01};
    assert_eq!(check(LabName::Rocket, &table(windy, row), windy, &[]).unwrap().verdict, Verdict::Correct);
    let euler = table(settings! {"method": "euler"}, row);
    assert_eq!(
        check(LabName::Rocket, &euler, settings! {"method": "verlet"}, &[]).unwrap().causes,
        [Slip::ForwardEuler]
    );
}

#[test]
fn whole_seconds_under_a_title_with_a_time_in_it() {
    let rows = table(
        settings! {},
        |step, [t, x, y, z, ..]| if step % 50 == 0 { format!("{t},{x},{y},{z}") } else { String::new() },
    );
    assert_eq!(judged(LabName::Rocket, &format!("Thrust of 10 N for 1 s\n{rows}")).verdict, Verdict::Correct);
}

#[test]
fn one_wrong_number_is_found() {
    let text = fixture("cases/printouts/as-written.console.txt").replace("30.232", "30.242");
    let difference = judged(LabName::Rocket, &text).difference.unwrap();
    assert_eq!((difference.line, difference.step, difference.role), (Some(5), 100, Role::Y));
}

#[test]
fn a_slip_is_traced_to_its_first_wrong_step() {
    let difference = judged(LabName::Rocket, &fixture("cases/printouts/no-drag.semicolon-decimal-comma.txt"))
        .difference
        .unwrap();
    assert_eq!((difference.step, difference.role), (2, Role::Vx));
}

#[test]
fn ambiguous_columns_can_be_assigned() {
    let text = table(settings! {"mass": 0.2}, |_, [t, x, y, z, vx, ..]| {
        format!("{vx:.3} {z:.3} {y:.3} {x:.3} {t:.2}")
    });
    assert_eq!(judged(LabName::Rocket, &text).need, Some(Need::Columns));
    let columns = [Role::Other, Role::Z, Role::Y, Role::X, Role::Time];
    assert_eq!(
        check(LabName::Rocket, &text, &Value::Missing, &columns).unwrap().verdict,
        Verdict::Unexplained
    );
}

#[test]
fn a_printout_past_the_limit_is_refused() {
    assert!(
        check(LabName::Box, &"1\n".repeat(3_000_000), &Value::Missing, &[])
            .unwrap_err()
            .to_string()
            .contains("5 MB")
    );
}

#[test]
fn printouts_are_always_judged() {
    let first_lines = |text: String| text.lines().take(9).collect::<Vec<_>>().join("\n");
    let tables = FORMATS.iter().map(|(header, row)| header.to_string() + &table(settings! {}, row));
    let samples: Vec<String> =
        printouts().into_iter().map(|(_, text)| text).chain(tables).map(first_lines).collect();
    let mutate = |rng: &mut fastrand::Rng| {
        scramble_text(&samples[rng.usize(..samples.len())], rng, "0123456789.,;-−e \n\ttxvsm=<(ijk*)é\u{a0}")
    };
    fuzz(400, mutate, |text| {
        let judgement = judged(if text.len() % 2 == 0 { LabName::Box } else { LabName::Rocket }, text);
        assert_eq!(judgement.verdict == Verdict::Mistake, !judgement.causes.is_empty());
    });
}

/// What the programs in `tests/programs` really printed. Each file is named `LAB.EXPECTED.LANGUAGE-STYLE.txt`.
#[test]
fn independent_programs_are_judged_rightly() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/programs/output")).unwrap();
    let names: Vec<String> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert!(names.len() > 40);
    let wrong = names.iter().filter_map(|name| {
        let [lab, expected, ..] = name.split('.').collect::<Vec<_>>()[..] else { panic!("{name}") };
        let judgement = judged(
            if lab == "box" { LabName::Box } else { LabName::Rocket },
            &fixture(&format!("programs/output/{name}")),
        );
        let right = json!(judgement.verdict) == expected
            || judgement.causes.iter().any(|cause| json!(cause) == expected);
        (!right)
            .then(|| format!("{name}: {:?} {:?} {:?}", judgement.verdict, judgement.causes, judgement.need))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_wrong_final_answer_is_held_against_the_labs_own_last_step() {
    let judgement = check(LabName::Box, "x=9.999", settings! {}, &[]).unwrap();
    let difference = judgement.difference.unwrap();
    assert_eq!((judgement.verdict, difference.step), (Verdict::Unexplained, 85));
    assert!((difference.right - 4.2517).abs() < 1e-9);
}

#[test]
fn an_error_report_is_not_read_as_results() {
    let table = "t,x\n0,0\n0.02,0.099412\n0.04,0.197648";
    let judged = |text: &str| check(LabName::Box, text, settings! {}, &[]).unwrap();
    for report in [
        "Traceback (most recent call last):\n  File \"box.py\", line 12, in <module>\n    x = 5 / m\nNameError: m",
        "  File \"box.py\", line 12\n    x = x + v*dt 5\n     ^\nSyntaxError: invalid syntax",
        "/home/a/box.js:12\nconsole.log(x, 2)\n ^\n\nReferenceError: x is not defined\n    at main (/home/a/box.js:12:3)",
        "Exception in thread \"main\" java.lang.ArithmeticException: Index 3\n\tat Box.main(Box.java:12)",
    ] {
        assert_eq!(judged(report).need, Some(Need::Repair), "{report}");
        for text in [format!("{table}\n{report}"), format!("{report}\n{table}")] {
            assert_eq!(judged(&text).verdict, Verdict::Correct, "{text}");
        }
    }
    let title = "public static void main(String[] args) throws Exception {";
    assert_eq!(judged(&format!("{title}\n{table}\nError: 0.0001")).verdict, Verdict::Correct);
}
