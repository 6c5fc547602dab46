/* Linked so that each allocation of the library comes through here, and one of them fails. */

#include "base/output.h"
#include "image/image.h"
#include "scene/fixture.h"

static long until_failure = -1;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-*,readability-identifier-naming) */
#define FAILING(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return until_failure-- == 0 ? NULL : __real_##name arguments;                              \
    }

FAILING(malloc, (size_t size), (size))
FAILING(calloc, (size_t count, size_t size), (count, size))
FAILING(realloc, (void *old, size_t size), (old, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-*,readability-identifier-naming) */

static const char MAP[] =
    HEADER "FT f.png\nS f.png\nSKY n.xpm\nTITLE One\nLIGHT 2 #ffffff 3\nTILE X exit\n"
           "111111\n1N2DX1\n111111\n";

static const enum cub3d_level LEVELS[] = {CUB3D_LEVEL_DEFAULT, CUB3D_LEVEL_LENIENT};

START_TEST(running_out_of_memory_is_an_error_that_blames_no_file)
{
    struct buffer png = {0};
    image_write_png(&png, &(struct image){1, 1, (uint32_t[]){0}});
    ck_assert(file_save("f.png", &png, &report));
    buffer_free(&png);
    load(MAP, LEVELS[_i]);
    assert_findings("");
    for (long count = 0;; count++) {
        until_failure = count;
        load(MAP, LEVELS[_i]);
        const bool failed = until_failure < 0;
        until_failure = -1;
        if (!failed) {
            ck_assert_int_gt(count, 50);
            break;
        }
        ck_assert_msg(!scene, "allocation %ld failed unnoticed", count);
        assert_findings("0:1 no-memory");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, running_out_of_memory_is_an_error_that_blames_no_file, 0,
                        COUNT_OF(LEVELS));
}
