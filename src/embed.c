/* A build step, `embed SYMBOL OUTPUT.c FILE...`: compiles files in, as a table of base/embedded.h.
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

static void write_entry(FILE *out, int number, const char *path)
{
    const char *const slash = strrchr(path, '/');
    const char *const name = slash ? slash + 1 : path;
    fprintf(out, "    {\"%.*s\", {(const char *)file%d, sizeof file%d}},\n",
            (int)strcspn(name, "."), name, number, number);
}

int main(int argc, char **argv)
{
    FILE *const out = argc > 3 ? fopen(argv[2], "w") : NULL;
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
        write_entry(out, i, argv[i]);
    }
    fputs("    {0},\n};\n", out);
    return fclose(out) == 0 && whole ? 0 : 1;
}
