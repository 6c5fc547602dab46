/* The one table of options. */
#include "cells/depth.h"
#include "cells/glyph.h"
#include "cells/palette.h"
#include "options/values.h"
#include "replay/script.h"
#include "replay/start.h"
#include "scene/findings.h"

enum {
    WHEN_PLAYING = USE_PLAY | USE_CONFIG,
    WHEN_HEADLESS = USE_SNAPSHOT | USE_RECORD | USE_CASE,
    WHEN_DRAWING = WHEN_PLAYING | WHEN_HEADLESS,
    WHEN_LOADING = WHEN_DRAWING | USE_CHECK,
    WHEN_SENDING = WHEN_PLAYING | USE_RECORD,
    WHEN_CALLED =
        USE_PLAY | USE_CHECK | USE_SNAPSHOT | USE_RECORD | USE_TEST | USE_DOCTOR | USE_ROOMS,
};

#define MEMBER(name) offsetof(struct settings, name)
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

const struct field OPTIONS[OPTION_COUNT] = {
    [OPTION_MAP] = {"map", value_path, MEMBER(map), .uses = USE_CASE, .help = "The map to draw",
                    .value = "FILE"},
    [OPTION_CHECK_FORMAT] = {"format", field_choice, MEMBER(check_format), .uses = USE_CHECK,
                             .help = "How to write the findings; default text", .value = "FORMAT",
                             CHOICES("text", "json")},
    [OPTION_SNAPSHOT_FORMAT] = {"format", field_choice, MEMBER(snapshot_format),
                                .uses = USE_SNAPSHOT,
                                .help =
                                    "What to write; default ansi, or what the extension of -o says",
                                .value = "FORMAT", CHOICES("ansi", "text", "png", "svg", "json")},
    [OPTION_RECORD_FORMAT] = {"format", field_choice, MEMBER(record_format), .uses = USE_RECORD,
                              .help = "What to write; default cast, or gif for -o FILE.gif",
                              .value = "FORMAT", CHOICES("cast", "gif")},
    [OPTION_TEST_FORMAT] = {"format", field_choice, MEMBER(test_format), .uses = USE_TEST,
                            .help =
                                "How to write the results; default text, or junit for -o FILE.xml",
                            .value = "FORMAT", CHOICES("text", "junit")},
    [OPTION_ROOMS_FORMAT] = {"format", field_choice, MEMBER(rooms_format), .uses = USE_ROOMS,
                             .help = "How to write the list; default text", .value = "FORMAT",
                             CHOICES("text", "json")},
    [OPTION_OUTPUT] = {"output", value_path, MEMBER(output),
                       .uses = USE_SNAPSHOT | USE_RECORD | USE_TEST,
                       .help = "Write to this file, atomically; - is standard output",
                       .value = "FILE", .letter = 'o'},
    [OPTION_SCALE] = {"scale", field_count, MEMBER(scale), .uses = USE_SNAPSHOT | USE_RECORD,
                      .help = "Enlarge a PNG, SVG or GIF this many times, up to 64", .value = "N",
                      .max = 64},
    [OPTION_UPDATE] = {"update", field_switch, MEMBER(update), .uses = USE_TEST,
                       .help = "Rewrite each failing case with the frame that is now drawn",
                       .letter = 'u'},
    [OPTION_REVIEW] = {"review", field_switch, MEMBER(review), .uses = USE_TEST,
                       .help =
                           "Look at each failure in the terminal, and accept, reject or skip it"},
    [OPTION_PICTURES] = {"pictures", field_switch, MEMBER(pictures), .uses = USE_TEST,
                         .help =
                             "With --update or --review, keep a PNG beside each case from now on"},
    [OPTION_REPORT] = {"report", value_path, MEMBER(report), .uses = USE_TEST,
                       .help = "Write an HTML page that shows each failure or update",
                       .value = "FILE"},
    [OPTION_SAVE_DIFFS] = {"save-diffs", value_path, MEMBER(save_diffs), .uses = USE_TEST,
                           .help = "Save a PNG of each failure in this folder", .value = "DIR"},
    [OPTION_QUIET] = {"quiet", field_switch, MEMBER(quiet), .uses = USE_TEST,
                      .help = "Print only the names that failed, and the count", .letter = 'q'},
    [OPTION_TOLERANCE] = {"tolerance", value_tolerance, MEMBER(tolerance), .uses = USE_CASE,
                          .help =
                              "How much the frame may differ, such as 12 cells, 0.5% or 3 levels",
                          .value = "LIMITS"},
    [OPTION_EXPECT] = {"expect", value_expectation, MEMBER(expectations), .uses = USE_CASE,
                       .help = "What the JSON state must hold, such as won true or player.x > 3",
                       .value = "CLAIM", .repeats = true},
    [OPTION_SIZE] = {"size", value_size, MEMBER(screen.columns), .uses = WHEN_HEADLESS,
                     .help = "Size in character cells; default 80x24", .value = "COLSxROWS"},
    [OPTION_MODE] = {"mode", field_choice, MEMBER(screen.mode), .uses = WHEN_DRAWING | USE_DOCTOR,
                     .help = "Characters to draw with; detected in play, otherwise half",
                     .value = "MODE", .choices = MODE_NAMES},
    [OPTION_COLORS] = {"colors", field_choice, MEMBER(screen.depth),
                       .uses = WHEN_DRAWING | USE_DOCTOR,
                       .help = "Colour depth; detected in play, otherwise true", .value = "DEPTH",
                       .choices = DEPTH_NAMES},
    [OPTION_PALETTE] = {"palette", value_palette, MEMBER(screen.palette),
                        .choices = bundled_palettes_names, .uses = WHEN_DRAWING,
                        .help = "Shading, fog and colours, bundled or from a file",
                        .value = "NAME|FILE"},
    [OPTION_MINIMAP] = {"minimap", field_choice, MEMBER(screen.minimap), .uses = WHEN_DRAWING,
                        .help = "Where the minimap shows; corner in play, otherwise off",
                        .value = "PLACE", CHOICES("off", "corner", "central")},
    [OPTION_HUD] = {"hud", field_switch, MEMBER(hud), .uses = WHEN_HEADLESS,
                    .help = "Also draw the status line, prompts and win screen, as in play"},
    [OPTION_FOV] = {"fov", value_fov, MEMBER(screen.fov), .uses = WHEN_DRAWING,
                    .help = "Horizontal field of view; default 80", .value = "DEG"},
    [OPTION_CELL_SHAPE] = {"cell-shape", field_number, MEMBER(screen.cell_shape), .min = 0.5,
                           .max = 4, .uses = WHEN_DRAWING | USE_DOCTOR,
                           .help = "Height of a cell over its width; detected in play, otherwise 2",
                           .value = "RATIO"},
    [OPTION_POS] = {"pos", start_read_position, MEMBER(source.start.x), .uses = WHEN_DRAWING,
                    .help = "Start here; the centre of the top left cell is 0.5,0.5",
                    .value = "X,Y"},
    [OPTION_ANGLE] = {"angle", start_read_angle, MEMBER(source.start.angle), .uses = WHEN_DRAWING,
                      .help = "Start facing this way; 0 is north, 90 east", .value = "DEG"},
    [OPTION_SEED] = {"seed", value_seed, MEMBER(source.start.seed), .uses = WHEN_DRAWING,
                     .help = "Random seed; default 0", .value = "N"},
    [OPTION_SCRIPT] = {"script", script_read, MEMBER(source.script), .uses = WHEN_DRAWING,
                       .help =
                           "Input to run, such as \"forward 1.5; forward+turn-right 0.5; use 0.1\"",
                       .value = "STEPS", .repeats = true},
    [OPTION_REPLAY] = {"replay", value_path, MEMBER(source.path), .uses = WHEN_DRAWING,
                       .help = "Replay to run, before any script", .value = "FILE"},
    [OPTION_PLAYER] = {"player", value_text, MEMBER(source.player),
                       .uses = USE_PLAY | WHEN_HEADLESS,
                       .help = "Player to follow in a replay of a room; default whoever saved it",
                       .value = "NAME"},
    [OPTION_ROOM] = {"room", value_text, MEMBER(room), .uses = USE_PLAY,
                     .help =
                         "Join this room, or open it on MAP; with a slash, the path of a socket",
                     .value = "NAME"},
    [OPTION_NAME] = {"name", value_text, MEMBER(name), .uses = WHEN_PLAYING,
                     .help = "Your name in a room; default $USER, but a guest is asked",
                     .value = "NAME"},
    [OPTION_SAVE_REPLAY] = {"save-replay", value_path, MEMBER(save_replay), .uses = WHEN_PLAYING,
                            .help = "Save a replay of the game as you play", .value = "FILE"},
    [OPTION_QUALITY] =
        {"quality", field_choice, MEMBER(quality), .uses = WHEN_SENDING,
         .help = "Picture quality: lower takes fewer bytes; default auto, but exact in a cast",
         .value = "QUALITY", CHOICES("auto", "exact", "high", "medium", "low")},
    [OPTION_FPS] = {"fps", field_count, MEMBER(fps), .uses = WHEN_SENDING,
                    .help =
                        "Frames a second; default at most 60 in play, 30 in a cast, 20 in a GIF",
                    .value = "N", .max = 240},
    [OPTION_MAX_RATE] = {"max-rate", value_rate, MEMBER(max_rate), .uses = WHEN_SENDING,
                         .help =
                             "Bandwidth limit per second, such as 120kB or 1Mbit; a bare number is "
                             "kB. It replaces the cap on a link that cannot be measured",
                         .value = "RATE"},
    [OPTION_WATCH] = {"watch", field_switch, MEMBER(watch), .uses = WHEN_PLAYING,
                      .help = "Reload the map when it or a texture is saved"},
    [OPTION_NO_MOUSE] = {"no-mouse", field_switch, MEMBER(no_mouse), .uses = WHEN_PLAYING,
                         .help = "Leave the mouse to the terminal, for selecting text"},
    [OPTION_GUEST] = {"guest", field_switch, MEMBER(guest), .uses = USE_PLAY,
                      .help = "For a public server: write no file, read no config, never suspend, "
                              "and end after 5 idle minutes"},
    [OPTION_STRICT] =
        {"strict", value_strict, MEMBER(scene.level), .uses = WHEN_LOADING,
         .help = "Accept only the basic cub3D format of the 42 school: no bonus keys or tiles"},
    [OPTION_LENIENT] = {"lenient", value_lenient, MEMBER(scene.level), .uses = WHEN_LOADING,
                        .help = "Accept any map with a grid and a spawn, and warn of each repair"},
    [OPTION_ALLOW] =
        {"allow", value_finding, MEMBER(allowed), .uses = WHEN_LOADING,
         .help = "Allow one kind of map error or warning, such as open-map; may be repeated",
         .value = "NAME", .choices = FINDING_NAMES, .repeats = true},
    [OPTION_SWAP_FACES] = {"swap-faces", field_switch, MEMBER(scene.swap_faces),
                           .uses = WHEN_LOADING,
                           .help =
                               "NO is the wall that faces north, not the one seen facing north"},
    [OPTION_IMAGE_FOLDER] = {"image-folder", value_path, MEMBER(scene.image_folder),
                             .uses = WHEN_LOADING,
                             .help = "Where to look for images that are not beside or above the "
                                     "map; default the working directory",
                             .value = "DIR"},
    [OPTION_HELP] = {"help", field_switch, MEMBER(help), .uses = WHEN_CALLED,
                     .help = "Show the options and some examples", .letter = 'h'},
    [OPTION_VERSION] = {"version", field_switch, MEMBER(version), .uses = WHEN_CALLED,
                        .help = "Show the version", .letter = 'V'},
};
