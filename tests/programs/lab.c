/* The two lab programs as a C student writes them, in 32-bit floats: lab LAB [HABIT...] */
#include <math.h>
#include <stdio.h>
#include <string.h>

static char **habits;

static int has(const char *habit) {
    for (char **given = habits; *given; given++)
        if (!strcmp(*given, habit)) return 1;
    return 0;
}

static void box(void) {
    float dt = 0.02f, t = 0, x = 0, v = 5, a = -0.3f * 9.8f, half = has("missing-half") ? 1 / 2 : 0.5f;
    while (v > 0.0f) {
        if (has("table")) printf("%8.3f%12.6f%12.6f\n", t, x, v);
        x += v * dt + half * a * dt * dt;
        v += a * dt;
        t += dt;
    }
    printf("Distance traveled: %f\n", x);
}

static void rocket(void) {
    const float dt = 0.02f, mass = 0.0742f, inverse = 1 / mass, h = 23 * 3.14159265f / 180, p = 62 * 3.14159265f / 180;
    float up = has("pitch-from-vertical") ? cosf(p) : sinf(p), flat = has("pitch-from-vertical") ? sinf(p) : cosf(p);
    float aim[3] = {flat * cosf(h), flat * sinf(h), up}, weight[3] = {0, 0, -9.8f * mass};
    float t = 0, r[3] = {0, 0, has("starts-on-ground") ? 0 : 0.2f}, v[3] = {0}, a[3] = {0};
    for (int i = 0; i < 3 && !has("first-acceleration-zero"); i++) a[i] = (10 * aim[i] + weight[i]) * inverse;
    if (has("table")) printf("Time\tX\tY\tZ\n");
    for (int step = 1; has("no-ground-check") ? t < 20 : r[2] >= 0; step++) {
        if (!has("clock-one-step-off") || step > 1) t += dt;
        for (int i = 0; i < 3; i++) {
            float drag = 0.02f * v[i] * (has("drag-not-divided-by-mass") ? 1 : inverse);
            float new_a = ((step * dt < 1.01f && t < 1.0f ? 10 * aim[i] : 0) + weight[i]) * inverse - drag;
            r[i] += v[i] * dt + (has("missing-half") ? 1 : 0.5f) * a[i] * dt * dt;
            v[i] += (a[i] + new_a) / 2 * dt;
            a[i] = new_a;
        }
        if (has("table") && step % 40 == 0) printf("%g\t%g\t%g\t%g\n", t, r[0], r[1], r[2]);
    }
    if (!has("no-ground-check")) printf("Position: <%f, %f, %f>\nTime: %f seconds\n", r[0], r[1], r[2], t);
}

int main(int count, char **words) {
    habits = words + 1;
    if (count > 1 && !strcmp(words[1], "box")) box();
    else rocket();
}
