#include "base/output.h"
#include "image/image.h"
#include "scene/fixture.h"
#include "support/allocations.h"

static const char MAP[] =
    HEADER "FT f.png\nS f.png\nSKY n.xpm\nTITLE One\nLIGHT 2 #ffffff 3\nTILE X exit\n"
           "111111\n1N2DX1\n111111\n";

static const enum cub3d_level LEVELS[] = {CUB3D_LEVEL_DEFAULT, CUB3D_LEVEL_LENIENT};

TEST_EACH(running_out_of_memory_is_an_error_that_blames_no_file, LEVELS)
{
    struct buffer png = {0};
    image_write_png(&png, &(struct image){1, 1, (uint32_t[]){0}});
    ck_assert(file_save("f.png", &png, &report));
    buffer_free(&png);
    load(MAP, LEVELS[_i]);
    assert_findings("");
    for (size_t count = 0;; count++) {
        failing_allocation = allocations + 1 + count;
        load(MAP, LEVELS[_i]);
        const bool failed = allocations >= failing_allocation;
        failing_allocation = 0;
        if (!failed) {
            ck_assert_uint_gt(count, 50);
            break;
        }
        ck_assert_msg(!scene, "allocation %zu failed unnoticed", count);
        assert_findings("0:1 no-memory");
    }
}
