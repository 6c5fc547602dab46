#include "controls/layouts.h"

#include "base/utf8.h"

enum { LAST_LATIN_LETTER = 0x24f };

static const char PLACES[] = "qwertyuiop"
                             "asdfghjkl"
                             "zxcvbnm"
                             "?";

/* What each of those keys types. A space stands for something that needs no row here. */
static const char *const LAYOUTS[] = {
    /* Russian, and where Ukrainian differs */
    "йцукенгшщз"
    "фывапролд"
    "ячсмить",
    "          "
    " і",
    /* Greek */
    " ςερτυθιοπ"
    "ασδφγηξκλ"
    "ζχψωβνμ",
    /* Hebrew, whose W is an apostrophe or a geresh */
    " 'קראטוןםפ"
    "שדגכעיחלך"
    "זסבהנמצ",
    " ׳",
    /* Arabic, and where Persian differs */
    "ضصثقفغعهخح"
    "شسيبلاتنم"
    "ئءؤر ىة"
    "؟",
    "          "
    "  ی",
    /* Korean, without Shift and with it */
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ"
    "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ"
    "ㅋㅌㅊㅍㅠㅜㅡ",
    "ㅃㅉㄸㄲㅆ   ㅒㅖ",
    /* Thai */
    "ๆไำพะัีรนย"
    "ฟหกดเ้่าส"
    "ผปแอิืท",
};

/* KEYCODE_NONE if no layout has it. */
static uint32_t place_of(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(LAYOUTS) && code != ' '; i++) {
        struct span rest = span_of(LAYOUTS[i]);
        for (const char *place = PLACES; rest.size; place++) {
            if (utf8_take(&rest) == code) {
                return (uint32_t)*place;
            }
        }
    }
    return KEYCODE_NONE;
}

uint32_t layout_latin_key(const struct key_event *key)
{
    const uint32_t usual = place_of(key->code);
    if (key->latin && (usual || key->code > LAST_LATIN_LETTER)) {
        return key->latin;
    }
    return usual ? usual : key->code;
}
