#include "controls/mouse.h"
#include "support/test.h"

enum { COLUMNS = 90, TURN_A_COLUMN = 2 * CUB3D_DEGREE };

static struct mouse mouse;

struct totals {
    int32_t turn;
    int shots;
    int uses;
};

static void hear(enum mouse_change change, enum mouse_button button, int32_t column)
{
    mouse_hear(&mouse, &(struct mouse_event){change, button, column, 10}, COLUMNS);
}

static struct totals run_a_second(void)
{
    struct totals totals = {0};
    for (int tick = 0; tick < CUB3D_TICKS_PER_SECOND; tick++) {
        struct cub3d_command command = {0};
        mouse_steer(&mouse, &command);
        totals = (struct totals){totals.turn + command.turn, totals.shots + command.fire,
                                 totals.uses + command.use};
    }
    return totals;
}

TEST(a_drag_turns_by_its_length_and_does_not_fire)
{
    hear(MOUSE_PRESSED, MOUSE_LEFT, 50);
    hear(MOUSE_MOVED, MOUSE_LEFT, 30);
    hear(MOUSE_RELEASED, MOUSE_LEFT, 30);
    hear(MOUSE_PRESSED, MOUSE_RIGHT, 80);
    const struct totals totals = run_a_second();
    ck_assert_int_eq(totals.turn, (intmax_t)-20 * TURN_A_COLUMN);
    ck_assert_int_eq(totals.shots, 0);
    ck_assert_int_eq(totals.uses, 1);
    ck_assert(mouse_is_idle(&mouse));
}

TEST(a_click_fires_once_and_a_held_button_keeps_firing)
{
    hear(MOUSE_PRESSED, MOUSE_LEFT, 50);
    hear(MOUSE_RELEASED, MOUSE_LEFT, 50);
    ck_assert_int_eq(run_a_second().shots, 1);
    hear(MOUSE_PRESSED, MOUSE_LEFT, 50);
    ck_assert(!mouse_is_idle(&mouse) && run_a_second().shots > 40);
    hear(MOUSE_MOVED, MOUSE_LEFT, 60);
    ck_assert_int_eq(run_a_second().shots, 60);
    hear(MOUSE_RELEASED, MOUSE_LEFT, 60);
    ck_assert_int_eq(run_a_second().shots, 0);

    mouse.free_look = true;
    hear(MOUSE_PRESSED, MOUSE_LEFT, 50);
    ck_assert_int_eq(run_a_second().shots, 60);
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 50); /* so the release was lost */
    ck_assert_int_eq(run_a_second().shots, 0);
}

TEST(the_view_does_not_jump_when_the_pointer_comes_back)
{
    mouse.free_look = true;
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 80);
    run_a_second();
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 10);
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 50); /* a flick, as it follows at once */
    ck_assert_int_eq(run_a_second().turn, (intmax_t)40 * TURN_A_COLUMN);
    mouse_hear(&mouse, &(struct mouse_event){MOUSE_MOVED, MOUSE_NO_BUTTON, 60, 0}, COLUMNS);
    ck_assert_int_eq(run_a_second().turn, 0);
}

TEST(free_look_goes_on_turning_at_the_edge_until_the_pointer_is_gone)
{
    mouse.free_look = true;
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 79);
    hear(MOUSE_MOVED, MOUSE_NO_BUTTON, 89);
    ck_assert_int_eq(run_a_second().turn, 10 * TURN_A_COLUMN + 120 * CUB3D_DEGREE);
    mouse_release(&mouse);
    ck_assert_int_eq(run_a_second().turn, 0);
}
