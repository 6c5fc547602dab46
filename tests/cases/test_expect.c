#include "cases/expect.h"
#include "cases/fixture.h"

static const char STATE[] =
    "{\"tick\": 90, \"frame_hash\": \"0012\", \"won\": true,\n"
    " \"player\": {\"x\": 3.5, \"vx\": -0.25, \"keys\": [\"\\\"\", \",\", \"k\"]},\n"
    " \"doors\": [{\"x\": 4, \"open\": 1.0},\n  {\"x\": 7, \"open\": 0.0}],\n"
    " \"lasers\": [],\n \"waypoint\": null}\n";

enum outcome { HOLDS, FAILS, REFUSED };

static const struct {
    const char *text;
    enum outcome outcome;
    const char *message;
} CLAIMS[] = {
    {"won true", HOLDS, ""},
    {"WON = True", HOLDS, ""},
    {"won false", FAILS, "expected won false, but it is true"},
    {"won != false", HOLDS, ""},
    {"player.x > 3", HOLDS, ""},
    {".player.x>3.5", FAILS, "but it is 3.5"},
    {"player.x >= 3.5", HOLDS, ""},
    {"player.x < 3.5", FAILS, "but it is 3.5"},
    {"player.vx < -0.2", HOLDS, ""},
    {"tick 90.0", HOLDS, ""},
    {"tick 9", FAILS, "but it is 90"},
    {"doors[0].open 1", HOLDS, ""},
    {"doors.1.x 7", HOLDS, ""},
    {"doors[2].x != 7", FAILS, "there is none"},
    {"doors.length 2", HOLDS, ""},
    {"lasers.length 0", HOLDS, ""},
    {"lasers []", HOLDS, ""},
    {"doors []", FAILS, "but it is [{"},
    {"player.keys[2] k", HOLDS, ""},
    {"player.keys[2] K", FAILS, "but it is \"k\""},
    {"player.keys[1] ','", HOLDS, ""},
    {"frame_hash 0012", HOLDS, ""},
    {"frame_hash 12", FAILS, "0012"},
    {"waypoint null", HOLDS, ""},
    {"waypoint.x > 0", FAILS, "there is none"},
    {"wno true", REFUSED, "did you mean 'won'?"},
    {"won yes", REFUSED, "true or false"},
    {"won > 0", REFUSED, "true or false"},
    {"player.x > 3,5", REFUSED, "a number"},
    {"tick != 1,000", REFUSED, "a number"},
    {"player.x.y 1", REFUSED, "no members"},
    {"doors.x 1", REFUSED, "or 'length'"},
    {"player 1", REFUSED, "a member within it"},
    {"doors > 1", REFUSED, "its length"},
    {"won", REFUSED, "a member and a value"},
};

TEST_EACH(a_claim_holds_fails_or_is_refused, CLAIMS)
{
    struct cub3d_report report = {0};
    struct buffer said = {0};
    const bool understood = expect_check(&(struct expectation){.text = span_of(CLAIMS[_i].text)},
                                         span_of(STATE), &said, &report);
    ck_assert_int_eq(!understood ? REFUSED : said.size ? FAILS : HOLDS, CLAIMS[_i].outcome);
    buffer_add_text(&said, told(&report));
    assert_contains(buffer_text(&said), CLAIMS[_i].message);
    buffer_free(&said);
}

TEST(an_update_never_changes_a_case_whose_state_is_wrong)
{
    static const char WRONG[] = "MAP " ROOM "\nSIZE 9x3\nEXPECT tick 0\nEXPECT won true\n";
    write_file("a.snap", WRONG);
    const struct judgement judgement = judge("a.snap", true);
    ck_assert_int_eq(judgement.verdict, VERDICT_FAILED);
    assert_contains(judgement.text, "expected won true, but it is false");
    struct buffer text = read_file("a.snap");
    ck_assert_str_eq(text.data, WRONG);
    buffer_free(&text);

    write_file("a.snap", "MAP " ROOM "\nSCRIPT wait 1\nEXPECT tick 60 # a second\n");
    ck_assert_int_eq(judge("a.snap", true).verdict, VERDICT_UPDATED);
    ck_assert_int_eq(judge("a.snap", false).verdict, VERDICT_PASSED);
}
