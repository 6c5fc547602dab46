#include "options/settings.h"
#include "support/test.h"

static struct cub3d_report report;
static struct settings settings;

static bool read_text(enum use use, const char *text)
{
    struct lines lines = lines_open("folder/file", span_of(text));
    bool good = true;
    for (struct line line; lines_next_entry(&lines, &line);) {
        good = settings_read_line(&settings, use, &line, NULL, &report) && good;
    }
    return good;
}

static const char *const SPELLINGS[] = {"CELL-SHAPE 2.5",      "  cell_shape\t2.50 ",
                                        "--cell-shape=2.5",    "Cell-Shape = 2.5",
                                        "cell-shape: \"2.5\"", "CELL-SHAPE 2.5 # tall"};

TEST_EACH(a_line_may_be_typed_in_any_usual_way, SPELLINGS)
{
    ck_assert(read_text(USE_CONFIG, SPELLINGS[_i]));
    ck_assert_double_eq(settings.screen.cell_shape, 2.5);
    ck_assert_uint_eq(settings.given, UINT64_C(1) << OPTION_CELL_SHAPE);
}

TEST(each_value_reaches_its_member)
{
    ck_assert(read_text(
        USE_CASE,
        "MAP ../a b.cub\nSIZE 40 x 12\nMODE Sextant\nCOLORS 16\nMINIMAP central\nPALETTE flat\nFOV "
        "66.5\nPOS 1.5, 2\nANGLE -90°\nSEED 9\nLENIENT\nSWAP-FACES yes\nALLOW open-corner\nALLOW "
        "open-corner, open-corner\nTOLERANCE 3 cells, 1.5%, 2 levels\n"));
    ck_assert_str_eq(settings.map, "folder/../a b.cub");
    const struct cub3d_screen_options screen = settings.screen;
    ck_assert(screen.columns == 40 && screen.rows == 12 && screen.fov == 66500);
    ck_assert(screen.mode == CUB3D_MODE_SEXTANT && screen.depth == CUB3D_DEPTH_16 &&
              screen.minimap == CUB3D_MINIMAP_CENTRAL);
    ck_assert_str_eq(screen.palette, "flat");
    ck_assert(settings.source.start.x == 1.5 && settings.source.start.y == 2 &&
              settings.source.start.angle == 270000 && settings.source.start.seed == 9);
    ck_assert(settings.scene.level == CUB3D_LEVEL_LENIENT && settings.scene.swap_faces);
    ck_assert(settings.scene.allow[2] && !settings.scene.allow[3]);
    ck_assert(settings.tolerance.cells == 3 && settings.tolerance.percent == 1.5 &&
              settings.tolerance.levels == 2);
}

static const struct {
    const char *line;
    uint32_t bytes;
} RATES[] = {
    {"MAX-RATE 120", 120000},      {"MAX-RATE 120 kB/s", 120000}, {"MAX-RATE 1Mbit", 125000},
    {"MAX-RATE 256kbps", 32000},   {"MAX-RATE 1.5M", 1500000},    {"MAX-RATE 4000B", 4000},
    {"MAX-RATE 1Mb", 125000},      {"MAX-RATE 1MBps", 1000000},   {"MAX-RATE 1 Mb/s", 125000},
    {"MAX-RATE 1mbps", 125000},    {"MAX-RATE 2KiB", 2048},       {"MAX-RATE 64 KB", 64000},
    {"MAX-RATE 1 MBit/s", 125000}, {"MAX-RATE 9600 bps", 1200},   {"MAX-RATE 120kb", 0},
    {"MAX-RATE 1mb", 0},           {"MAX-RATE 1MBPS", 0},         {"MAX-RATE 1,5MB", 0},
    {"MAX-RATE 1 000", 0},         {"MAX-RATE 9600b", 0},         {"MAX-RATE 1MB/min", 0}};

TEST_EACH(a_rate_is_read_in_its_unit_or_refused, RATES)
{
    ck_assert(read_text(USE_CONFIG, RATES[_i].line) == (RATES[_i].bytes > 0));
    ck_assert_uint_eq(settings.max_rate, RATES[_i].bytes);
}

static const char *const BAD_LINES[][2] = {
    {"SIZE 0x5", "folder/file:1:6: error: SIZE takes COLSxROWS"},
    {"SIZE 2001x5", "from 1 to 2000"},
    {"MODE sextent", "did you mean 'sextant'?"},
    {"COLOURS 256", "did you mean 'COLORS'?"},
    {"PALETTE flta", "did you mean 'flat'?"},
    {"FOV 180", "degrees from"},
    {"POS 1,5 2,5", "POS takes X,Y"},
    {"ANGLE", "ANGLE takes degrees"},
    {"SEED -1", "whole number"},
    {"STRICT maybe", "yes, no or nothing"},
    {"STRICT\nLENIENT", "repeated-key"},
    {"TOLERANCE 300 levels", "TOLERANCE takes"},
    {"TOLERANCE 0,5%", "with a point"},
    {"TOLERANCE 0, 5 %", "with a point"},
    {"TOLERANCE 1,000 cells", "thousands"},
    {"TOLERANCE 3 levels, 1,000", "thousands"},
    {"TOLERANCE 1.000 cells", "thousands"},
    {"TOLERANCE 1%, 5%", "one of each"},
    {"TOLERANCE 12s", "TOLERANCE takes"},
    {"FOV 66,5", "FOV takes"},
    {"CELL-SHAPE 2,1", "CELL-SHAPE takes"},
    {"SIZE 1,000x24", "SIZE takes"},
    {"SEED 1,000", "SEED takes"},
    {"SCRIPT forward 1,5", "bad-step"},
    {"SCRIPT forward 500ms", "bad-step"},
    {"WATCH", "not a key of this file"},
    {"MAP", "MAP takes a path"},
};

TEST_EACH(a_bad_line_is_named, BAD_LINES)
{
    ck_assert(!read_text(USE_CASE, BAD_LINES[_i][0]));
    const char *const text = told(&report);
    assert_contains(text, BAD_LINES[_i][1]);
}

TEST(a_file_leaves_fixed_options_alone)
{
    ck_assert(settings_set(&settings, OPTION_LENIENT, span_of(""), place_in(NULL), &report));
    ck_assert(settings_set(&settings, OPTION_FPS, span_of("20"), place_in(NULL), &report));
    settings.fixed = settings.given;
    ck_assert(read_text(USE_CONFIG, "STRICT\nFPS 30\nWATCH\n"));
    ck_assert(settings.scene.level == CUB3D_LEVEL_LENIENT && settings.fps == 20 && settings.watch);
}

static const char *const PATHS[] = {"/a.cub", "/a #1.cub", "/it's \"so\".cub", "/a.cub ",
                                    "/\"a\" # \"b\""};

TEST_EACH(a_path_that_is_written_reads_back, PATHS)
{
    struct buffer text = {0};
    field_write_line(&text, &OPTIONS[OPTION_MAP], PATHS[_i]);
    ck_assert(read_text(USE_CASE, text.data));
    ck_assert_str_eq(settings.map, PATHS[_i]);
    buffer_free(&text);
}

TEST(every_option_has_help_that_the_shells_can_quote)
{
    for (size_t id = 0; id < OPTION_COUNT; id++) {
        ck_assert(OPTIONS[id].name && OPTIONS[id].read && OPTIONS[id].uses);
        ck_assert_ptr_null(strpbrk(OPTIONS[id].help, "'[]\\"));
    }
}
