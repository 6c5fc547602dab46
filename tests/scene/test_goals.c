#include "scene/fixture.h"

/* Sixteen lines, and then the row between two walls. */
#define LEVEL(row)                                                                                 \
    HEADER "TILE * pickup\nTILE X exit\nTILE f fence\nTILE r key\nTILE b key\nTILE R door\n"       \
           "TILE B door\nLOCK R r\nLOCK B b\n1111111111\n" row "\n1111111111\n"

static const char *const LEVELS[][2] = {
    {LEVEL("1N000000X1"), ""},
    {LEVEL("1bRNr0B*X1"), ""},
    {LEVEL("1N00D*X1r1"), ""}, /* no door needs that key */
    {LEVEL("1NX1**0*01"), "17:5 unreachable-goal"},
    {LEVEL("1X1N*0f0*1"), "17:2 unreachable-goal, 17:9 unreachable-goal"},
    {LEVEL("1N0R*r00X1"), "17:6 unreachable-goal"},
    {LEVEL("1bRN0B0rX1"), "17:8 unreachable-goal"},
    {LEVEL("1N0R0000X1"), "17:4 unreachable-goal"},
    {LEVEL("1N0*0*0001"), "17:4 unreachable-goal"},
    {LEVEL("1N0?1000X1"), "17:4 unknown-tile"},
};

TEST_EACH(each_reason_that_a_map_cannot_be_won_is_one_finding, LEVELS)
{
    load(LEVELS[_i][0], CUB3D_LEVEL_DEFAULT);
    assert_findings(LEVELS[_i][1]);
}

TEST(the_keys_are_listed_in_an_order_that_works)
{
    load(LEVEL("1bRNr0B*X1"), CUB3D_LEVEL_DEFAULT);
    ck_assert_str_eq((const char *)scene->key_order, "rb");
}
