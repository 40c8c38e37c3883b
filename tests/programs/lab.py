"""The two lab programs as a Python student writes them: python3 lab.py LAB [HABIT...]"""
import math
import sys

lab, habits = sys.argv[1], sys.argv[2:]
dt = 0.02


def box():
    v, mu, x, t = 5.0, 0.3, 0.0, 0.0
    print(f"Initial speed (m/s): {v}\nCoefficient of friction: {mu}")
    g = 1 if "friction-without-g" in habits else 9.81
    threshold = 0.001 if "stop-check-stepped-over" in habits else 0.1
    a = 0 if "first-acceleration-zero" in habits else -mu * g
    while abs(v) > threshold and t < 4:
        if "forward-euler" in habits:
            x, v = x + v * dt, v + a * dt
        else:
            x += v * dt + (1 if "missing-half" in habits else 0.5) * a * dt**2
            new_a = -math.copysign(mu * g, v)
            v = (0 if "velocity-assigned" in habits else v) + (a + new_a) / 2 * dt
            a = new_a
        t += dt
        if "table" in habits:
            print(f"t = {t:.2f} s, x = {x:.4f} m, v = {v:.4f} m/s")
    if t < 4:
        print(f"The box stopped after {x:.4f} m and {t:.2f} s.")


def rocket():
    m, c, t = 0.0742, 0.025 if "unexplained" in habits else 0.02, 0.0
    angle = (lambda degrees: degrees) if "degrees-as-radians" in habits else math.radians
    h, p = angle(23), angle(62)
    aim = [math.cos(p) * math.cos(h), math.cos(p) * math.sin(h), math.sin(p)]

    def acceleration(t, v):
        thrust = 10 if t <= 1 or "thrust-never-stops" in habits else 0
        return [(thrust * aim[i] - c * v[i]) / m - (9.8 if i == 2 else 0) for i in range(3)]

    r, v = [0, 0, 0.2], [0, 0, 0]
    a = acceleration(0, v)
    while r[2] > 0 and t < 30:
        r = [r[i] + v[i] * dt + 0.5 * a[i] * dt * dt for i in range(3)]
        t += dt
        new_a = acceleration(t, [v[i] + a[i] * dt for i in range(3)])
        kept = 0 if "velocity-assigned" in habits else 1
        v = [kept * v[i] + 0.5 * (a[i] + new_a[i]) * dt for i in range(3)]
        if "acceleration-not-updated" not in habits:
            a = new_a
        if "table" in habits and round(t / dt) % 50 == 0:
            print(t, r)
    if t < 30:
        print("Final position:", r, "\nElapsed time:", t)


box() if lab == "box" else rocket()
