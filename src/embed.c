/*
 * A build step, `embed SYMBOL OUTPUT.c FILE...`: compiles files in, as a table of base/embedded.h,
 * and lists their names as SYMBOL_names. FOLDER/NAME.EXTENSION is named NAME, and FOLDER/./PATH is
 * named PATH.
 */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static bool write_bytes(FILE *out, int number, const char *path)
{
    FILE *const in = fopen(path, "rb");
    if (!in) {
        perror(path);
        return false;
    }
    fprintf(out, "static const unsigned char file%d[] = {", number);
    for (int byte = getc(in); byte != EOF; byte = getc(in)) {
        fprintf(out, "%d,%s", byte, byte == '\n' ? "\n" : "");
    }
    fputs("};\n", out);
    const bool whole = !ferror(in);
    return fclose(in) == 0 && whole;
}

static void write_name(FILE *out, const char *path)
{
    const char *const mark = strstr(path, "/./");
    if (mark) {
        fprintf(out, "\"%s\", ", mark + strlen("/./"));
        return;
    }
    const char *const slash = strrchr(path, '/');
    const char *const name = slash ? slash + 1 : path;
    fprintf(out, "\"%.*s\", ", (int)strcspn(name, "."), name);
}

int main(int argc, char **argv)
{
    FILE *const out = argc > 2 ? fopen(argv[2], "w") : NULL;
    if (!out) {
        fputs("usage: embed SYMBOL OUTPUT.c FILE...\n", stderr);
        return 2;
    }
    bool whole = true;
    fputs("#include \"base/embedded.h\"\n", out);
    for (int i = 3; i < argc && whole; i++) {
        whole = write_bytes(out, i, argv[i]);
    }
    fprintf(out, "const struct embedded %s[] = {\n", argv[1]);
    for (int i = 3; i < argc; i++) {
        fputs("    {", out);
        write_name(out, argv[i]);
        fprintf(out, "{(const char *)file%d, sizeof file%d}},\n", i, i);
    }
    fprintf(out, "    {0},\n};\nconst char *const %s_names[] = {\n", argv[1]);
    for (int i = 3; i < argc; i++) {
        write_name(out, argv[i]);
    }
    fputs("NULL};\n", out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
